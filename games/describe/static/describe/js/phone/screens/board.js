/** The window for a second screen, which the guessers may face. */

import { h, listOf } from "/static/kit/js/dom.js";
import { _, wording } from "/static/kit/js/i18n.js";
import { picture, ring } from "/static/kit/js/pieces.js";
import { nextSlot } from "../../rules/game.js";
import { guessed, secondsLeft } from "../../rules/turn.js";
import { game, saved, turn } from "../flow.js";
import { kindTexts } from "../texts.js";
import { frame, mascot, roundTitle, scoreStrip, sideName, wordLabel } from "./parts.js";
import { podium, verdict } from "./result.js";

export const BOARD = "#scoreboard";
const LATEST_WORDS = 8;

/** @param {string} title @param {Child[]} stage */
const board = (title, stage) => frame({ key: "board", title, class: "large" }, stage, []);

export function boardScreen() {
  if (!saved.value || game().aside)
    return board(wording().name, [
      picture("describe", "emblem"),
      h("p.line", _("Start a game in the other window.")),
    ]);
  const { phase } = game();
  if (phase === "result") return board(verdict(), [podium(), scoreStrip()]);
  const next = phase === "ready" && nextSlot(game());
  const { team, round, kind, seconds } = next || turn();
  return board(roundTitle(round), [
    h(
      "div.board-row",
      h(
        "div.billing",
        { class: `team-${team}` },
        mascot(team),
        h("h2", h("small", kindTexts()[kind].name), h("bdi", sideName(team))),
      ),
      ring(next ? seconds : secondsLeft(turn(), Date.now()), seconds),
    ),
    listOf("ul.guessed", next ? [] : guessed(turn()).slice(-LATEST_WORDS), (card) =>
      h("li", wordLabel(card)),
    ),
    scoreStrip(team),
  ]);
}
