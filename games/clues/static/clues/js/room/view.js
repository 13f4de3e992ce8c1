/** The quiz as the server shows it: rules/views.py. */

import { live } from "/static/rooms/js/state.js";

/** @typedef {import("../ladder.js").Entry} Entry */
/** @typedef {{seat: number, score: number, place: number, gained: number}} Standing */
/**
 * Each phase has only some of these.
 * @typedef {object} View
 * @property {"clue" | "answer" | "over"} phase
 * @property {string} step
 * @property {number} turn
 * @property {number} words
 * @property {boolean} again
 * @property {{kind: import("../ladder.js").Kind, points: number}[]} rungs
 * @property {import("../ladder.js").Clue[]} clues
 * @property {string[]} options
 * @property {number | null} deadline
 * @property {number} seconds
 * @property {(Standing & {may_answer: boolean, picked: number | null}) | null} you
 * @property {number} finished
 * @property {number} playing
 * @property {Standing[]} standings
 * @property {Entry} answer
 * @property {{right: number, asked: number}} tally
 * @property {number} left
 * @property {(Entry & {right: number, asked: number})[]} missed
 */

/** @returns {View} */
export const view = () => live.view;
