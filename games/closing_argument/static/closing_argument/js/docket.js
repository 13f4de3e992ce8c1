/** The top of the courtroom: how far the game has run, and the case before the court. */

import { iconButton } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { picture, ring } from "/static/kit/js/pieces.js";
import { openSheet } from "/static/kit/js/sheet.js";
import { secondsTo } from "/static/rooms/js/parts.js";
import { cardName, coins, crimeCard } from "./cards.js";
import { FACES } from "./faces.js";
import { recordSheet } from "./record.js";
import { LAST_RED, STAKE, trial, view } from "./view.js";

export function docket() {
  const { turned, deadline, seconds, brief } = view();
  const reds = turned.filter(({ red }) => red).length;
  const lamps = [...Array(LAST_RED).keys()].map((lamp) => h("i", { class: lamp < reds && "lit" }));
  return h(
    "div.docket",
    iconButton("book", _("Trial record"), () => openSheet(recordSheet)),
    h(
      "p.reds",
      h("small", _("Red crimes %(count)s of %(all)s", { count: reds, all: LAST_RED })),
      h("span", lamps),
    ),
    brief && h("p.purse", h("small", _("Your money")), coins(brief.money)),
    ring(secondsTo(deadline), seconds),
  );
}

/** @param {string} sign @param {string | number} figure @param {string} label */
const term = (sign, figure, label) => [h("i", sign), h("span", h("b", figure), h("small", label))];

export function caseBoard() {
  const { crime, place, suspect, carried, pot } = trial();
  return h(
    "section.case",
    { key: place, class: crime.red && "red", "aria-label": _("Case %(number)s", { number: place }) },
    crimeCard(crime),
    h(
      "div.charge",
      h("h2", FACES[crime.face][0]),
      suspect
        ? h("p.accused", picture(suspect.card.face), _("Suspect: %(name)s", { name: cardName(suspect.card) }))
        : h("p.flavour", FACES[crime.face][1]),
    ),
    suspect && h("p.pot", h("small", _("Pot")), coins(pot)),
    h(
      "p.reckoning",
      h("span", h("b", STAKE), h("small", _("base"))),
      term("×", place, _("case no.")),
      term("×", suspect?.worth ?? "?", _("suspect")),
      crime.multiplier > 1 && term("×", crime.multiplier, _("crime")),
      carried > 0 && term("+", carried, _("carried")),
    ),
  );
}
