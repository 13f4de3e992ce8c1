/** One person's quiz, as pure functions. It has no clock. */

import { pointsFor } from "../ladder.js";

/** @typedef {{word: import("../ladder.js").Entry, clues: import("../ladder.js").Clue[], options: string[]}} Card */
/**
 * @typedef {object} Quiz
 * @property {Card[]} cards
 * @property {number[]} queue places in `cards`: all of them, then those that have come back
 * @property {number[]} won the points of each turn so far
 * @property {"clue" | "answer" | "over"} phase
 * @property {number} turn
 * @property {number} shown
 * @property {string} wrong the last wrong answer to this word
 * @property {number} [best] the score to beat, noted when the quiz ends
 */

/** @param {Card[]} cards @returns {Quiz} */
export const start = (cards) => ({
  cards,
  queue: [...cards.keys()],
  won: [],
  phase: "clue",
  turn: 0,
  shown: 1,
  wrong: "",
});

/** @param {Quiz} quiz */
export const cardOf = ({ cards, queue, turn }) => cards[queue[turn]];
/** @param {Quiz} quiz */
export const isAgain = ({ cards, turn }) => turn >= cards.length;
/** @param {Quiz} quiz */
export const isLastClue = (quiz) => quiz.shown === cardOf(quiz).clues.length;
/** @param {Quiz} quiz */
export const scoreOf = ({ won }) => won.reduce((sum, points) => sum + points, 0);
/** @param {Quiz} quiz */
export const missedIn = ({ cards, won }) =>
  cards.filter((_card, at) => won[at] === 0).map(({ word }) => word);

/** @param {Quiz} quiz @returns {Quiz} */
export const nextClue = (quiz) => (isLastClue(quiz) ? revealed(quiz, 0) : { ...quiz, shown: quiz.shown + 1 });

/** A wrong guess costs a clue, and a wrong pick the word. @param {Quiz} quiz @param {string} given @param {boolean} right */
export function answer(quiz, given, right) {
  if (right) return revealed(quiz, pointsFor(quiz.shown, isAgain(quiz)));
  const wrong = { ...quiz, wrong: given };
  return cardOf(quiz).options.length ? revealed(wrong, 0) : nextClue(wrong);
}

/** @param {Quiz} quiz @returns {Quiz} */
export const nextWord = (quiz) =>
  quiz.turn + 1 === quiz.queue.length
    ? { ...quiz, phase: "over" }
    : { ...quiz, phase: "clue", turn: quiz.turn + 1, shown: 1, wrong: "" };

/** @param {Quiz} quiz @param {number} points @returns {Quiz} */
function revealed(quiz, points) {
  // Not straight after its own answer: such a word waits for the next quiz.
  const comesBack = !points && !isAgain(quiz) && quiz.turn + 1 < quiz.queue.length;
  const queue = comesBack ? [...quiz.queue, quiz.turn] : quiz.queue;
  return { ...quiz, phase: "answer", queue, won: [...quiz.won, points] };
}
