import { _ } from "/static/kit/js/i18n.js";
import { rulesLink } from "/static/kit/js/pieces.js";
import { briefRules } from "../parts/help.js";
import { mixOf } from "../setup.js";
import { chosenTable } from "./settings.js";

export function helpSheet() {
  const opening = [
    _(
      "Hold your card to see your role. At night the Mayor picks a word, and the Seer and the Werewolves read it on their cards.",
    ),
    _("By day, ask yes-or-no questions, aloud or typed. The Mayor answers only with tokens."),
  ];
  return briefRules(opening, rulesLink({ target: "_blank" }), _("Roles in this room"), mixOf(chosenTable()));
}
