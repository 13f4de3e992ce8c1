import { hint, titled } from "/static/kit/js/controls.js";
import { h, listOf } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { numberedSteps, picture } from "/static/kit/js/pieces.js";
import { sheet } from "/static/kit/js/sheet.js";
import { book } from "../rulebook.js";

/** The rules in brief. @param {string[]} opening the night and the day @param {Child} link @param {string} heading @param {string[]} mix @param {string} [tip] */
export function briefRules(opening, link, heading, mix, tip) {
  const { roles, tokens } = book();
  /** @param {string} art @param {string} shape @param {string} name @param {string} detail */
  const row = (art, shape, name, detail) => h("li.row", picture(art, shape), titled(name, detail));
  return sheet(_("How to play"), [
    numberedSteps([
      ...opening,
      _("Word found? The village wins, unless the Werewolves point at the Seer."),
      _("Word missed? The wolves win, unless the village votes for one of them."),
    ]),
    link,
    h("h3", heading),
    listOf("ul", [...new Set(mix)], (role) => row(role, "medallion", roles[role].name, roles[role].power)),
    h("h3", _("Tokens")),
    listOf("ul", Object.entries(tokens), ([id, { name, meaning }]) =>
      row(`token-${id}`, "token", name, meaning),
    ),
    tip && hint(tip),
    hint(_("An unofficial companion for Werewords by Ted Alspach (Bézier Games).")),
  ]);
}
