/** How a round ends. */

import { dotted, hint, panel, titled } from "/static/kit/js/controls.js";
import { h, listOf } from "/static/kit/js/dom.js";
import { _, ngettext } from "/static/kit/js/i18n.js";
import { bigWord, picture } from "/static/kit/js/pieces.js";
import { book } from "../rulebook.js";
import { count, roleOf } from "../rules.js";
import { roleNames } from "./cards.js";

/** @typedef {import("../rules.js").Verdict} Verdict */
/** @typedef {{deal: import("../rules.js").Deal, pointings: import("../rules.js").Pointings, verdict: Verdict}} Reveal */

/** @param {boolean} hunt */
export const pointingScene = (hunt) =>
  hunt ? { sky: "blood", title: _("The wolves hunt") } : { sky: "dusk", title: _("The village votes") };

/** @param {string} word @param {string | null} finder */
export function foundWord(word, finder) {
  const caption = finder === null ? _("The magic word was") : _("%(name)s found the word", { name: finder });
  return h("div.plate", hint(caption), bigWord(word));
}

/** @param {string} team */
export const victory = (team) => (team === "village" ? _("The village wins!") : _("The wolves win!"));

/** @param {Verdict} verdict */
export const resultScene = ({ team }) => ({
  key: "result",
  sky: team === "village" ? "day" : "blood",
  title: victory(team),
});

/** @param {Verdict} verdict */
export function victors({ team, ending }) {
  const faces = team === "village" ? ["seer", "villager", "mayor"] : ["werewolf"];
  return [
    listOf("div.victors", faces, (role) => picture(role, "medallion")),
    h("p.line", book().endings[ending].why),
  ];
}

/** @param {Reveal} reveal @param {(seat: number) => string} nameOf */
export function whoWasWho({ deal, pointings, verdict }, nameOf) {
  const rows = listOf("ul", deal.cards, (card, seat) => {
    const roles = new Set([...(seat === deal.mayor ? ["mayor"] : []), card, roleOf(deal, seat)]);
    const votes = count(pointings, seat);
    const target = pointings[seat];
    const chose = target !== null && _("chose %(name)s", { name: nameOf(target) });
    const mark = verdict.ending.startsWith("seer")
      ? _("Hunted")
      : ngettext("%(count)s vote", "%(count)s votes", votes);
    return h(
      "li.row",
      picture(roleOf(deal, seat), "medallion"),
      titled(nameOf(seat), dotted([...roleNames([...roles]), chose])),
      votes > 0 && h("span.tag", { class: verdict.accused.includes(seat) && "accused" }, mark),
      verdict.winners.includes(seat) && h("span.tag.won", "+1"),
    );
  });
  return panel(_("Who was who"), [rows], "reveal");
}
