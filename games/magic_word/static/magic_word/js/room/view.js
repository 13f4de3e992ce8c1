/** The round as this seat knows it: games/magic_word/room/views.py. */

import { secondsTo } from "/static/rooms/js/parts.js";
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
/**
 * @typedef {object} View
 * @property {Round} round
 * @property {number} seconds
 * @property {string[]} steps
 * @property {number} dawn
 * @property {number} answers
 * @property {Question[]} questions
 * @property {number | null} chose
 * @property {number} answerer
 * @property {number[]} stand_ins
 * @property {boolean} stalled
 * @property {number | null} paused_with
 * @property {boolean} overtime
 * @property {boolean} last_call
 */

/** @returns {View} */
export const view = () => live.view;
export const round = () => view().round;
export const isMayor = () => mySeat() === round().mayor;
/** The Mayor, or whoever stands in. */
export const isAnswerer = () => mySeat() === view().answerer;
export const secondsLeft = () => view().paused_with ?? secondsTo(round().deadline);
export const seats = () => [...room().seats.keys()];
/** Differs for each phase and night step of each round. */
export const moment = () => [room().round, round().phase, round().step].join();

/** @param {string} token */
export const tokensLeft = (token) => round().tokens_left[token];
