/** The round as this seat knows it: games/magic_word/room/views.py. */

import { live, mySeat, room } from "/static/rooms/js/state.js";

/** @typedef {{token: string, to: number | null, at: number}} Given */
/** @typedef {{id: number, seat: number, text: string, answer: number | null, fades_at: number | null, match: "guess" | "mention" | null}} Question */
/**
 * @typedef {object} Hand
 * @property {string} card
 * @property {string} role
 * @property {{word: string | null, initials: string | null, players: number[]}} sight
 * @property {string[]} offer
 * @property {boolean} may_ask_for_others
 * @property {number[]} tapped_by
 * @property {number | null} pointing
 */
/**
 * @typedef {object} Round
 * @property {"night" | "day" | "hunt" | "vote" | "over"} phase
 * @property {string | null} step
 * @property {number} deadline
 * @property {string[]} mix
 * @property {number} mayor
 * @property {Given[]} given
 * @property {Record<string, number>} tokens_left
 * @property {string | null} word
 * @property {number[]} pointers
 * @property {number[]} have_pointed
 * @property {Hand | null} hand
 * @property {import("../parts/outcome.js").Reveal | null} reveal
 */
/** @typedef {{round: Round, seconds: number, steps: string[], dawn: number, answers: number, questions: Question[], chose: number | null}} View */

/** @returns {View} */
export const view = () => live.view;
export const round = () => view().round;
export const isMayor = () => mySeat() === round().mayor;
export const seats = () => [...room().seats.keys()];
/** Differs for each phase and night step of each round. */
export const moment = () => [room().round, round().phase, round().step].join();

/** @param {string} token */
export const tokensLeft = (token) => round().tokens_left[token];
