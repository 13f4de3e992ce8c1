import { h } from "../../../kit/js/dom.js";
import { _, book } from "../../../kit/js/i18n.js";
import { page } from "../../../kit/js/page.js";
import { hint, picture, sheet, titled } from "../../../kit/js/parts.js";
import { chosenMix } from "./settings.js";

export function helpSheet() {
  const { roles, tokens } = book();
  const steps = [
    _(
      "Hold your card to see your role. At night the Mayor picks a word, and the Seer and the Werewolves read it on their cards.",
    ),
    _("By day, ask yes-or-no questions, aloud or typed. The Mayor answers only with tokens."),
    _("Word found? The village wins, unless the Werewolves point at the Seer."),
    _("Word missed? The wolves win, unless the village votes for one of them."),
  ];
  /** @param {string} art @param {string} shape @param {string} name @param {string} detail */
  const row = (art, shape, name, detail) => h("li.row", {}, picture(art, shape), titled(name, detail));
  return sheet(_("How to play"), [
    h(
      "ol.steps",
      {},
      steps.map((step) => h("li", {}, step)),
    ),
    h("h3", {}, _("Roles in this room")),
    h(
      "ul",
      {},
      [...new Set(chosenMix())].map((role) => row(role, "medallion", roles[role].name, roles[role].power)),
    ),
    h("h3", {}, _("Tokens")),
    h(
      "ul",
      {},
      Object.entries(tokens).map(([token, { name, meaning }]) =>
        row(`token-${token}`, "token", name, meaning),
      ),
    ),
    h("a.btn", { href: page.urls.rules, target: "_blank" }, _("Read the full rules")),
    hint(_("An unofficial companion for Werewords by Ted Alspach (Bézier Games).")),
  ]);
}
