/** The two benches, and what was last said from them. */

import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { icon } from "/static/kit/js/icons.js";
import { picture } from "/static/kit/js/pieces.js";
import { avatar } from "/static/rooms/js/parts.js";
import { mySeat, nameOf, room } from "/static/rooms/js/state.js";
import { billing, cardBack, coins, flavour, laidCard } from "./cards.js";
import { EFFECTS } from "./faces.js";
import { verdictLine } from "./record.js";
import { namesOf, SIDES, sideName, toMove, trial, view } from "./view.js";

/** @typedef {import("./view.js").Side} Side */

/** The prosecution's suspect and three open cards, or the defence's four. */
const OPEN_SLOTS = 4;

/** A player, with the size of their hand and, for their own side to see, their share. @param {number} seat */
export function lawyer(seat) {
  const { hand_sizes, brief } = view();
  const share = brief?.split[seat];
  return h(
    "li.lawyer",
    { key: seat, class: seat === mySeat() && "me" },
    avatar(room().seats[seat]),
    h("b", nameOf(seat)),
    h(
      "span.holding",
      { role: "img", "aria-label": _("Cards in hand: %(count)s", { count: hand_sizes[seat] }) },
      icon("cards"),
      hand_sizes[seat],
    ),
    share !== undefined &&
      trial().suspect &&
      h("span.share", { class: brief?.deals[seat] && "agreed", title: _("Share of the pot") }, coins(share)),
  );
}

/** @param {Side} side @param {Child} figure @param {...Child} body */
export function bench(side, figure, ...body) {
  const { phase, brief, awaited } = view();
  const moving =
    phase === "argue"
      ? side === toMove()
      : phase === "hidden" && trial()[side].some((seat) => awaited.includes(seat));
  const won = trial().verdict?.winner === side;
  return h(
    "section.bench",
    { class: [side, moving && "moving", won && "won"], "data-side": side },
    h("h2", sideName(side), brief?.side === side && h("span.tag", _("Your side"))),
    figure,
    h("ul.lawyers", trial()[side].map(lawyer)),
    ...body,
  );
}

/** @param {Side} side */
export function pleadingBench(side) {
  const now = trial();
  const laid = [now.suspect ?? [], now.table].flat().filter((each) => each.side === side);
  const open = laid.filter(({ hidden }) => !hidden);
  const turned = laid.find(({ hidden }) => hidden);
  const slots = [...Array(OPEN_SLOTS).keys()].map((slot) =>
    open[slot] ? laidCard(open[slot], now) : h("span.slot"),
  );
  const down = view().face_down.some((seat) => now[side].includes(seat));
  const waiting = down
    ? h("span.laid", { role: "img", "aria-label": _("Face-down card") }, cardBack())
    : h("span.slot.for-hidden", _("Hidden"));
  const sum = h(
    "p.sum",
    { key: view().phase === "verdict" ? "final" : now.sums[side] },
    h("span.unseen", _("Sum")),
    h("b", now.sums[side]),
  );
  return bench(side, sum, h("div.slots", slots, turned ? laidCard(turned, now) : waiting));
}

/** @param {string | number} key @param {number | null} seat @param {string} headline @param {Child} [words] */
const caption = (key, seat, headline, words) =>
  h(
    "div.caption",
    { key },
    seat === null ? picture("gavel") : avatar(room().seats[seat]),
    h("p", h("b", headline), words),
  );

/** @param {import("./view.js").Laid} laid */
function played(laid) {
  const { seat, card, story } = laid;
  const words = story ? h("q", story) : h("small", EFFECTS[card.face] ?? flavour(card));
  return caption(card.id, seat, billing(laid, trial()), words);
}

function hiddenCall() {
  const caller = trial().hidden_called_by;
  const headline =
    caller === null ? _("Time for the hidden cards") : _("%(name)s calls Hidden!", { name: nameOf(caller) });
  return caption("hidden", caller, headline, h("small", _("One last card a side, turned over together.")));
}

function ruling() {
  const { verdict, table, pot } = trial();
  const { brief } = view();
  const won = brief?.side && brief.side === verdict?.winner;
  const detail = verdict?.winner
    ? _("The pot of %(pot)s is paid out.", { pot })
    : _("The pot stays for the next trial.");
  const banner = h(
    "div.ruling",
    { key: "ruling", class: verdict?.winner },
    picture("gavel"),
    h("p", h("b", verdictLine(trial()).replace("! ", "!\n")), h("small", detail)),
    won && h("p.pot", h("small", _("Your fee")), coins(brief.split[brief.seat])),
  );
  const told = table.filter(
    ({ hidden, story, card, changed_by }) => hidden && (story || (card.kind === "special" && !changed_by)),
  );
  return [banner, ...told.map(played)];
}

/** The latest event of the trial, which screen readers announce too. */
export function proceedings() {
  const { phase } = view();
  const { table, suspect, placed } = trial();
  const last = table.at(-1) ?? suspect;
  const said = () => {
    if (phase === "verdict") return ruling();
    if (phase === "hidden") return [last?.story && played(last), hiddenCall()];
    const isExplained = Object.keys(view().brief?.void_deals ?? {}).length > 0;
    if (table.length || !placed.length || isExplained) return last && played(last);
    return caption("placed", null, _("The court chose a side for %(names)s", { names: namesOf(placed) }));
  };
  const opening = table.length < SIDES.length && phase !== "verdict";
  return h("div.proceedings", { "aria-live": "polite", "data-phase": phase }, opening && terms(), said());
}

export const unpaid = () => _("Your side's pot is all promised to others, so a win pays you nothing.");

/** What a player may not expect of their side's split. */
function terms() {
  const { brief } = view();
  const voided = Object.entries(brief?.void_deals ?? {}).map(([seat, share]) =>
    caption(
      "void",
      null,
      _("The deal for %(share)s is void", { share }),
      h(
        "small",
        _("Nobody defended, so the court moved %(name)s to the defence.", { name: nameOf(Number(seat)) }),
      ),
    ),
  );
  // Until the suspect is named there is no pot, so every share is 0.
  const isUnpaid = view().phase !== "accuse" && brief?.split[brief.seat] === 0;
  return [...voided, isUnpaid && caption("unpaid", null, unpaid())];
}
