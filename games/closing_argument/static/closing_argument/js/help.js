import { hint, titled } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { numberedSteps, picture, rulesLink } from "/static/kit/js/pieces.js";
import { sheet } from "/static/kit/js/sheet.js";
import { EFFECTS, FACES } from "./faces.js";

export function helpSheet() {
  const steps = [
    _("On your turn, draw two cards or prosecute: turn over a crime and name a suspect from your hand."),
    _("The others join the prosecution or the defence, and haggle over their share of the pot."),
    _("The sides take turns to lay witnesses, evidence and specials. Anyone may play for their side."),
    _("When a side calls Hidden, each lays one last card face down. The higher sum wins the pot."),
    _("The fourth red crime ends the game, and the richest lawyer wins."),
  ];
  const specials = Object.entries(EFFECTS).map(([face, effect], place) =>
    h("li.row", picture(face, "medallion"), titled(`${place + 1}. ${FACES[face][0]}`, effect)),
  );
  return sheet(_("How to play"), [
    numberedSteps(steps),
    h("h3", _("Specials")),
    h("ul", specials),
    hint(_("If both hidden cards are specials, only the lower number acts.")),
    rulesLink({ target: "_blank" }),
    hint(_("A game by Kim Gun-hee (2009). The cards and their art are ours.")),
  ]);
}
