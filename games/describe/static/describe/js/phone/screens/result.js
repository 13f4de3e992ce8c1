import { button, hint, primary, quiet } from "/static/kit/js/controls.js";
import { h, listOf } from "/static/kit/js/dom.js";
import { _, ngettext } from "/static/kit/js/i18n.js";
import { clockTime, picture } from "/static/kit/js/pieces.js";
import { goal, leaders, roundCount, scores, secondsPlayed, stars } from "../../rules/game.js";
import { addRound, backToStart, game, reopenReview, requestStart } from "../flow.js";
import { kindTexts, teamName } from "../texts.js";
import { frame, isTogether, mascot, sideName } from "./parts.js";

const STARS = [1, 2, 3];
/** With more, a phone has room only for their pictures. */
const TEAMS_NAMED = 2;

export function verdict() {
  if (isTogether())
    return [_("A good warm-up"), _("Getting there"), _("Goal reached!"), _("Mind readers!")][stars(game())];
  const [winner, ...others] = leaders(game());
  return others.length ? _("It's a tie!") : _("%(team)s win!", { team: teamName(winner) });
}

export function podium() {
  if (!isTogether()) return h("div.podium", picture("trophy"), leaders(game()).map(mascot));
  const count = stars(game());
  const label = ngettext("%(count)s star of three", "%(count)s stars of three", count);
  return h(
    "div.podium.stars",
    { role: "img", "aria-label": label },
    STARS.map((star) => picture("star", star > count ? "unlit" : "")),
  );
}

function teamwork() {
  const { bowl, best } = game();
  const [score] = scores(game());
  if (bowl)
    return h("p.line", _("Three bowls emptied in %(time)s", { time: clockTime(secondsPlayed(game())) }));
  return [
    h("p.line", _("You scored %(score)s. The goal was %(count)s.", { score, count: goal(game()) })),
    best !== null && hint(score > best ? _("A new record!") : _("Your record: %(score)s", { score: best })),
  ];
}

/** Rounds run down the page, since there may be many more of them than teams. */
function scoreTable() {
  const all = scores(game());
  const crowded = all.length > TEAMS_NAMED;
  const named = { class: crowded && "unseen" };
  /** @param {number} round */
  const line = (round) => {
    const { kind } = game().turns.filter((turn) => turn.round === round)[0];
    const heading = h("th", { scope: "row" }, picture(kind), h("span", named, kindTexts()[kind].name));
    return h(
      "tr",
      heading,
      scores(game(), round).map((score) => h("td", score)),
    );
  };
  const teams = all.map((_score, team) =>
    h("th", { scope: "col" }, mascot(team), h("bdi", named, sideName(team))),
  );
  const totals = all.map((score) => h("td", score));
  return h(
    "table.tally",
    { class: crowded && "crowded" },
    h("thead", h("tr", h("td"), teams)),
    listOf("tbody", [...Array(roundCount(game())).keys()], line),
    h("tfoot", h("tr", h("th", { scope: "row" }, h("span", named, _("Total"))), totals)),
  );
}

export function resultScreen() {
  const canBreakTie = leaders(game()).length > 1 && !game().bowl;
  return frame(
    { key: "result", title: verdict() },
    [
      podium(),
      isTogether() && teamwork(),
      canBreakTie && button(_("Settle it with one more round"), addRound),
      h("section.panel", scoreTable()),
      quiet(_("Correct the last turn"), reopenReview),
    ],
    [h("div.pair", button(_("Back to start"), backToStart), primary(_("Play again"), requestStart))],
  );
}
