import { h } from "../../kit/js/dom.js";
import { _ } from "../../kit/js/i18n.js";
import { hint, sheet, titled } from "../../kit/js/parts.js";
import { art } from "./cards.js";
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
    h("li.row", {}, art(face, "medallion"), titled(`${place + 1}. ${FACES[face][0]}`, effect)),
  );
  const rules = document.querySelector("link[rel=help]")?.getAttribute("href");
  return sheet(_("How to play"), [
    h(
      "ol.steps",
      {},
      steps.map((step) => h("li", {}, step)),
    ),
    h("h3", {}, _("Specials")),
    h("ul", {}, specials),
    hint(_("If both hidden cards are specials, only the lower number acts.")),
    h("a.btn", { href: rules, target: "_blank" }, _("Read the full rules")),
    hint(_("A game by Kim Gun-hee (2009). The cards and their art are ours.")),
  ]);
}
