import { _ } from "/static/kit/js/i18n.js";
import { rulesLink } from "/static/kit/js/pieces.js";
import { briefRules } from "../../parts/help.js";
import { book } from "../../rulebook.js";

export function helpSheet() {
  const opening = [
    _("At night the Mayor picks a magic word. The Seer and the Werewolves see it too."),
    _("By day everyone asks yes-or-no questions. The Mayor answers only with tokens."),
  ];
  const tip = _("Add this page to your home screen, and it opens like an app, even without a signal.");
  return briefRules(opening, rulesLink(), _("Roles"), Object.keys(book().roles), tip);
}
