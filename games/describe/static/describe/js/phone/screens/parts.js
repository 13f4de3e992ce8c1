/** What the screens of a game share. */

import { h, listOf } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { picture } from "/static/kit/js/pieces.js";
import { roundLayout } from "/static/kit/js/screen.js";
import { goal, roundCount, scores } from "../../rules/game.js";
import { game } from "../flow.js";
import { setup } from "../settings.js";
import { MASCOTS, teamName } from "../texts.js";

const SIGNS = { got: "M5 13l5 5L19 7", pass: "M5 6l6 6-6 6M13 6l6 6-6 6", foul: "M6 21V4h12l-3 4.5 3 4.5H6" };

/** @param {import("../../rules/turn.js").Result} result */
export const sign = (result) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: SIGNS[result] }));

/** @param {{key: string, title: string, class?: string, before?: Child, after?: Child}} scene @param {Child[]} stage @param {Child[]} actions */
export function frame(scene, stage, actions) {
  const classes = [scene.class, `at-${scene.key}`, setup.value.large && "large"].filter(Boolean).join(" ");
  return roundLayout({ ...scene, sky: "stage", class: classes }, stage, actions);
}

export const isTogether = () => game().rules.teams === 1;

/** @param {number} team */
export const sideName = (team) => (isTogether() ? _("All together") : teamName(team));

/** @param {number} team */
export const mascot = (team) => picture(isTogether() ? "together" : MASCOTS[team], "mascot");

/** @param {number} round */
export const roundTitle = (round) =>
  _("Round %(number)s of %(count)s", { number: round + 1, count: roundCount(game()) });

/** @param {import("../../rules/turn.js").Card} card */
export const wordLabel = ({ emoji, text }) =>
  h(
    "span.word-label",
    emoji && h("span", { "aria-hidden": true }, emoji),
    h("bdi", { translate: "no" }, text),
  );

/** Every team's score, or the way to the goal. @param {number} [playing] the team to pick out */
export function scoreStrip(playing) {
  const all = scores(game());
  if (isTogether() && !game().bowl) {
    const [score, count] = [all[0], goal(game())];
    return h(
      "div.goal",
      h("b", _("%(score)s of %(count)s to reach the goal", { score, count })),
      h("div.fuse", { vars: { left: Math.max(0, Math.min(1, score / count)) } }),
    );
  }
  return listOf("ul.strip", all, (score, team) =>
    h(
      "li",
      { class: `team-${team}`, "aria-current": team === playing },
      mascot(team),
      h("bdi", sideName(team)),
      h("b", score),
    ),
  );
}
