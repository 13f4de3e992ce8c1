/** Choosing sides: offers, counter-offers and deals. */

import { bound, button, choice, hint, iconButton, primary, quiet } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { closeSheet, openSheet, sheet } from "/static/kit/js/sheet.js";
import { nameOf } from "/static/rooms/js/state.js";
import { bench, lawyer } from "./benches.js";
import { coins } from "./cards.js";
import { COIN, move, SIDES, sideName, trial, view } from "./view.js";

/** @typedef {import("./view.js").Brief} Brief */
/** @typedef {import("./view.js").Offer} Offer */
/** @typedef {import("./view.js").Side} Side */

const FRACTIONS = { "¼": 1 / 4, "⅓": 1 / 3, "½": 1 / 2, "⅔": 2 / 3 };

/** @param {number} amount */
const inCoins = (amount) => Math.max(COIN, Math.round(amount / COIN) * COIN);
/** @param {Side} side @param {number} seat */
const offerFor = (side, seat) =>
  view().brief?.offers.find((each) => each.side === side && each.seat === seat);

export const bargainingBenches = () => SIDES.map((side) => bench(side, null, approach(side)));

/** An undecided player's ways onto a bench. @param {Side} side */
function approach(side) {
  const { brief, open_sides } = view();
  const [leader] = trial()[side];
  if (!brief || brief.side) return leader === undefined && conscription();
  if (!open_sides.includes(side)) return hint(_("That side is full."));
  const join = () => move("join", { side });
  if (leader === undefined) {
    const terms = _("You lead, and split the pot with anyone who joins you.");
    return h("div.talk", conscription(), hint(terms), button(_("Lead the defence"), join));
  }
  const ask = () => openHaggle(side, brief.seat);
  const offer = offerFor(side, brief.seat);
  return h(
    "div.talk",
    offer && standingOffer(offer, brief),
    hint(
      view().talks_ended.includes(leader) && `${_("That side makes no more deals.")} `,
      _("With no deal you split what is not promised to others, which may be nothing."),
    ),
    h(
      "div.pair",
      !offer?.open && !view().talks_ended.includes(leader) && button(_("Ask for a share"), ask),
      button(_("Join, no deal"), join, { class: offer?.open && "quiet" }),
    ),
  );
}

function conscription() {
  const seat = (view().turn + 1) % view().hand_sizes.length;
  return hint(
    seat === view().brief?.seat
      ? _("If nobody defends, you must, and you lose any deal.")
      : _("If nobody defends, %(name)s must, and loses any deal.", { name: nameOf(seat) }),
  );
}

/** Those still to choose, with the leader's means of winning them over. */
export function undecided() {
  const { awaited, brief, open_sides } = view();
  const others = awaited.filter((seat) => seat !== brief?.seat);
  /** @param {number} seat */
  const row = (seat) => {
    const side = brief?.side;
    const offer = side && offerFor(side, seat);
    const canOffer = side && open_sides.includes(side) && brief.purses[seat] > 0 && !offer?.open;
    return h(
      "div.recruit",
      { key: seat, "data-seat": seat },
      h("ul.lawyers", lawyer(seat)),
      canOffer && button(_("Offer a share"), () => openHaggle(side, seat)),
      offer && standingOffer(offer, brief),
    );
  };
  return others.length > 0 && h("section.undecided", h("h2", _("Undecided")), others.map(row));
}

/** @param {Offer} offer @param {Brief} me */
function standingOffer({ side, seat, share, asked, round, open }, me) {
  const leader = trial()[side][0];
  const [from, to] = asked ? [seat, leader] : [leader, seat];
  /** @param {string} type */
  const answer = (type) => () => move(type, { side, recruit: seat, share });
  const name = nameOf(from);
  const theirs = asked ? _("%(name)s asks for", { name }) : _("%(name)s offers", { name });
  const mine = asked ? _("You ask for") : _("You offer");
  const affordable = !asked || share <= me.purses[seat];
  const replies = [
    button(_("Decline"), answer("decline")),
    button(_("Counter"), () => openHaggle(side, seat), { disabled: me.purses[seat] === 0 }),
    primary(_("Accept"), answer("accept"), { disabled: !affordable }),
  ];
  return h(
    "div.bid",
    { key: round, role: "status", class: !open ? "closed" : to === me.seat && "mine" },
    h("p", open ? (from === me.seat ? mine : theirs) : _("No deal at"), coins(share)),
    open && from === me.seat && quiet(_("Take back"), answer("decline")),
    open && to === me.seat && !affordable && hint(_("That is more than is left of the pot.")),
    open && to === me.seat && h("div.pair", replies),
  );
}

/** Closes the sheet once its recruit has a side, or its side is full or makes no more deals. */
export function closeStaleHaggle() {
  const haggle = /** @type {HTMLElement | null} */ (document.querySelector("dialog .haggle"));
  if (!haggle) return;
  const { side, recruit } = haggle.dataset;
  const { open_sides, awaited, talks_ended } = view();
  const dealing = open_sides.filter((open) => !talks_ended.includes(trial()[open][0]));
  if (!dealing.some((open) => open === side) || !awaited.includes(Number(recruit))) closeSheet();
}

/** @param {Side} side @param {number} recruit */
function openHaggle(side, recruit) {
  const { pot } = trial();
  const asking = recruit === view().brief?.seat;
  const most = () => (asking ? pot : (view().brief?.purses[recruit] ?? COIN));
  const title = asking
    ? _("Your price: %(side)s", { side: sideName(side) })
    : _("Your offer to %(name)s", { name: nameOf(recruit) });
  let share = 0;
  /** @param {number} amount */
  const set = (amount) => {
    share = Math.min(inCoins(amount), most());
  };
  const propose = async () => (await move("propose", { side, recruit, share })) && closeSheet();
  set(offerFor(side, recruit)?.share ?? pot / (trial()[side].length + 1));
  openSheet(() => {
    const slid = bound(String(share), (value) => set(Number(value)));
    const range = { type: "range", min: COIN, max: most(), step: COIN, ...slid };
    const fractions = Object.entries(FRACTIONS).map(([label, part]) =>
      choice(label, share === inCoins(pot * part), () => set(pot * part), {
        disabled: inCoins(pot * part) > most(),
      }),
    );
    const body = h(
      "div.haggle",
      { "data-side": side, "data-recruit": String(recruit) },
      iconButton("minus", _("Decrease"), () => set(share - COIN)),
      h("output", coins(share), h("small", _("of a pot of %(pot)s", { pot }))),
      iconButton("plus", _("Increase"), () => set(share + COIN)),
      h("input", { ...range, "aria-label": _("Share of the pot") }),
      h("div.segments", fractions),
    );
    const note = hint(_("A deal is paid only if the side wins. Those with no deal split the rest evenly."));
    const send = primary(
      asking ? _("Ask for %(share)s", { share }) : _("Offer %(share)s", { share }),
      propose,
    );
    return sheet(title, [body, note], send);
  });
}
