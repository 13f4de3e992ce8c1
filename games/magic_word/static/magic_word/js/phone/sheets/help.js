/** The rules in brief. */

import { h } from "../../../../kit/js/dom.js";
import { _, book, language } from "../../../../kit/js/i18n.js";
import { page } from "../../../../kit/js/page.js";
import { hint, picture, sheet, titled } from "../../../../kit/js/parts.js";

export function helpSheet() {
  const steps = [
    _("At night the Mayor picks a magic word. The Seer and the Werewolves see it too."),
    _("By day everyone asks yes-or-no questions. The Mayor answers only with tokens."),
    _("Word found? The village wins, unless the Werewolves point at the Seer."),
    _("Word missed? The wolves win, unless the village votes for one of them."),
  ];
  const tokens = Object.entries(book().tokens).map(([token, { name, meaning }]) =>
    h("li.row", {}, picture(`token-${token}`, "token"), titled(name, meaning)),
  );
  const roles = Object.entries(book().roles).map(([role, { name, power }]) =>
    h("li.row", {}, picture(role, "medallion"), titled(name, power)),
  );
  return sheet(_("How to play"), [
    h(
      "ol.steps",
      {},
      steps.map((step) => h("li", {}, step)),
    ),
    h("a.btn", { href: page.rulesUrls[language()] }, _("Read the full rules")),
    h("h3", {}, _("Tokens")),
    h("ul", {}, tokens),
    h("h3", {}, _("Roles")),
    h("ul", {}, roles),
    hint(_("Add this page to your home screen, and it opens like an app, even without a signal.")),
    hint(_("An unofficial companion for Werewords by Ted Alspach (Bézier Games).")),
  ]);
}
