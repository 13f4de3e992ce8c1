import { panel, titled } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { clockTime, picture } from "/static/kit/js/pieces.js";
import { scoreboard } from "/static/rooms/js/parts.js";
import { frame, rematch } from "/static/rooms/js/run.js";
import { mySeat, nameOf } from "/static/rooms/js/state.js";
import { resultScene, victors, whoWasWho } from "../parts/outcome.js";
import { book } from "../rulebook.js";
import { roleOf } from "../rules.js";
import { tokenImage } from "./board.js";
import { wordPlate } from "./ending.js";
import { round, view } from "./view.js";

/** @typedef {import("../parts/outcome.js").Reveal} Reveal */

export function resultScreen() {
  const reveal = /** @type {Reveal} */ (round().reveal);
  const won = reveal.verdict.winners.includes(mySeat() ?? -1);
  const point = h(
    "p.tag.verdict",
    { class: won && "won" },
    won ? _("You win a point") : _("No point for you this time"),
  );
  const details = [wordPlate(), whoWasWho(reveal, nameOf), scoreboard(), timeline(reveal)];
  return frame(
    resultScene(reveal.verdict),
    [victors(reveal.verdict), mySeat() !== null && point, details],
    rematch(),
  );
}

/** Every token in order, now with the role of whoever asked for it. @param {Reveal} reveal */
function timeline({ deal }) {
  const { dawn, questions } = view();
  const { given, tokens_left } = round();
  /** @param {string} time @param {Child} mark @param {string} title @param {string} [detail] */
  const entry = (time, mark, title, detail) => h("li.row", h("time", time), mark, titled(title, detail));
  const answers = given.map(({ token, to, at }, index) => {
    const who =
      to === null ? _("Middle of the table") : `${nameOf(to)} · ${book().roles[roleOf(deal, to)].name}`;
    const asked = questions.find(({ answer }) => answer === index)?.text;
    return entry(
      clockTime(Math.floor(at - dawn)),
      tokenImage(token),
      asked ?? book().tokens[token].name,
      who,
    );
  });
  const why = tokens_left.yes ? _("Time ran out") : _("The last Yes/No token was spent");
  const missed = given.at(-1)?.token !== "correct" && entry("", picture("moon"), why);
  const entries = h("ol", entry(clockTime(0), picture("sun"), _("The sun rose")), answers, missed);
  return panel(_("How it went"), [entries], "timeline");
}
