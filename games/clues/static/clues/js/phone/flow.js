/** What the player's taps do: each saves the quiz, and may make a sound. */

import { bare } from "/static/client/same-word.js";
import { closeSheet, openSheet } from "/static/kit/js/sheet.js";
import { hush, say } from "/static/kit/js/voice.js";
import { remember } from "/static/supply/js/phone/pool.js";
import { shortageSheet } from "/static/supply/js/phone/shortage.js";
import { isRight } from "../answers.js";
import { spoken } from "../parts/clues.js";
import { tune } from "../parts/tunes.js";
import { deal, knownWords, pool } from "./cards.js";
import { answer, cardOf, isAgain, nextClue, nextWord, scoreOf, start } from "./quiz.js";
import { record, saved, setup } from "./stored.js";

/** @typedef {import("./quiz.js").Quiz} Quiz */

const REMEMBERED_MISSES = 500;

export const quiz = () => /** @type {Quiz} */ (saved.value);

export function startQuiz() {
  if (!pool().length) return openSheet(() => shortageSheet(1, startQuiz));
  closeSheet();
  moveTo(start(deal()));
}

export function leaveQuiz() {
  hush();
  closeSheet();
  saved.set(null);
}

export const askForClue = () => moveTo(nextClue({ ...quiz(), wrong: "" }));
export const goOn = () => moveTo(nextWord(quiz()));

/** @param {string} typed */
export function guess(typed) {
  const { text, aliases = [] } = cardOf(quiz()).word;
  moveTo(answer(quiz(), typed, isRight(typed, [text, ...aliases], knownWords)));
}

/** @param {number} place */
export function pick(place) {
  const { word, options } = cardOf(quiz());
  moveTo(answer(quiz(), options[place], options[place] === word.text));
}

/** @param {Quiz} next */
function moveTo(next) {
  const { word, clues } = cardOf(next);
  if (next.phase === "clue" && next.shown === 1) remember([word.text]);
  if (next.phase === "answer" && !isAgain(next)) noteResult(bare(word.text), next.won[next.turn] > 0);
  saved.set(next.phase === "over" ? { ...next, best: noteScore(next) } : next);
  const won = next.won[next.turn] > 0;
  if (setup.value.sound)
    tune(next.phase === "over" ? "finish" : won ? "right" : next.wrong ? "wrong" : "clue");
  if (setup.value.aloud && next.phase !== "over")
    say(next.phase === "answer" ? word.text : spoken(clues[next.shown - 1]));
}

/** @param {string} key @param {boolean} right */
function noteResult(key, right) {
  const others = record.value.missed.filter((each) => each !== key);
  record.set({ ...record.value, missed: right ? others : [...others, key].slice(-REMEMBERED_MISSES) });
}

/** Returns the best earlier score in a quiz of this length and kind. @param {Quiz} ended */
function noteScore(ended) {
  const kind = `${ended.cards.length} ${setup.value.answering}`;
  const best = record.value.best[kind] ?? 0;
  record.set({ ...record.value, best: { ...record.value.best, [kind]: Math.max(best, scoreOf(ended)) } });
  return best;
}
