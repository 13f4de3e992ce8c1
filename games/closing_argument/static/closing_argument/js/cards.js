/** Cards and coins. */

import { hint } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _, language } from "/static/kit/js/i18n.js";
import { picture } from "/static/kit/js/pieces.js";
import { openSheet, sheet } from "/static/kit/js/sheet.js";
import { nameOf } from "/static/rooms/js/state.js";
import { EFFECTS, FACES } from "./faces.js";

/** @typedef {import("./view.js").Card} Card */
/** @typedef {import("./view.js").Case} Case */
/** @typedef {import("./view.js").Laid} Laid */

/** @type {Record<string, string>} */
const STAMPS = {
  objection: _("Struck"),
  perjury: _("Perjury"),
  tainted: _("Tainted"),
  star: "×2",
};

/** @param {number} amount */
export const coins = (amount) => h("span.coins", picture("coin"), amount.toLocaleString(language()));

/** @param {Card} card */
export const cardName = ({ face, label }) => label || FACES[face][0];
/** @param {Card} card */
export const flavour = ({ face, label }) => (label ? _("Found at the scene. Explain that.") : FACES[face][1]);
/** @param {Card} card */
export const priority = ({ face }) => Object.keys(EFFECTS).indexOf(face) + 1;

/** @param {Card} card */
export function kindLine(card) {
  if (card.kind === "special") return _("Special, priority %(number)s", { number: priority(card) });
  const values = { number: card.number };
  return card.kind === "person" ? _("Person %(number)s", values) : _("Evidence %(number)s", values);
}

/** @param {Card} card @param {number} [worth] @param {Child} [extra] */
export const cardFace = (card, worth = card.number, extra = null) =>
  h(
    "span.card",
    { class: `kind-${card.kind}` },
    picture(card.label ? "exhibit" : card.face),
    h("b.pip", card.kind === "special" ? "★" : worth),
    h("span.card-name", { dir: "auto" }, cardName(card)),
    extra,
  );

export const cardBack = () => picture("back", "card back");

/** @param {import("./view.js").Crime} crime */
export const crimeCard = ({ face, multiplier, red }) =>
  h(
    "span.card.kind-crime",
    { class: red && "red" },
    picture(face),
    (multiplier > 1 || red) && h("b.pip", red ? "!" : `×${multiplier}`),
    h("span.card-name", FACES[face][0]),
  );

/** Evidence is lettered in the order that it reached the table. @param {Laid} laid @param {Case} of */
export function billing(laid, of) {
  const name = cardName(laid.card);
  if (laid === of.suspect) return _("Suspect: %(name)s", { name });
  if (laid.card.kind === "special") return name;
  if (laid.card.kind === "person") return _("Witness: %(name)s", { name });
  const place = of.table.filter(({ card }) => card.kind === "evidence").indexOf(laid);
  return _("Exhibit %(letter)s: %(name)s", { letter: "ABCDEFGHIJ"[place], name });
}

/** @param {Laid} laid */
export const stampOf = ({ card, changed_by }) =>
  changed_by && (card.kind === "special" ? _("Overruled") : STAMPS[changed_by]);

/** @param {Laid} laid */
function laidFace(laid) {
  const stamp = stampOf(laid);
  const mark = stamp && h("span.stamp", { class: laid.worth ? "doubled" : "voided" }, stamp);
  return cardFace(laid.card, laid.worth, mark);
}

/** A card on the table, which a tap shows in full. @param {Laid} laid @param {Case} of */
export function laidCard(laid, of) {
  const { card, story, seat } = laid;
  const details = () =>
    sheet(billing(laid, of), [
      h(
        "div.close-up",
        laidFace(laid),
        h("h3", kindLine(card)),
        EFFECTS[card.face] && h("p", EFFECTS[card.face]),
        h("p.flavour", flavour(card)),
        story && h("q", story),
        hint(_("Played by %(name)s", { name: nameOf(seat) })),
      ),
    ]);
  const label = [billing(laid, of), card.kind !== "special" && laid.worth, stampOf(laid)];
  return h(
    "button.laid",
    {
      type: "button",
      key: card.id,
      class: laid.hidden && "turning",
      "aria-label": label.filter((part) => part || part === 0).join(", "),
      onclick: () => openSheet(details),
    },
    laidFace(laid),
    laid.hidden && cardBack(),
  );
}
