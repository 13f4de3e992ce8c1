/** What the room says of the round: games/liar/rules/views.py. */

import { ring } from "/static/kit/js/pieces.js";
import { avatar, secondsTo } from "/static/rooms/js/parts.js";
import { live, mySeat, nameOf, room } from "/static/rooms/js/state.js";

/** @typedef {{seat: number, text: string, right: boolean, rulings: number[], yours: boolean | null}} Guess */
/**
 * @typedef {object} View
 * @property {"look" | "describe" | "vote" | "guess" | "ruling" | "over"} phase
 * @property {number} deadline
 * @property {number} seconds
 * @property {number[]} awaited
 * @property {number[]} absent
 * @property {boolean} stalled
 * @property {string} category
 * @property {number} liars
 * @property {boolean} spy
 * @property {boolean} has_decoy
 * @property {boolean} has_roles
 * @property {number[]} speakers
 * @property {(string | null)[]} said
 * @property {number[]} candidates
 * @property {number} places
 * @property {number[][][]} counted
 * @property {number[]} accused
 * @property {number[]} caught
 * @property {import("../rules.js").Card | null} card
 * @property {number[] | null} ballot
 * @property {{word: string, guesses: Guess[]}} answer from the ruling on
 * @property {Pick<import("../parts/outcome.js").Outcome, "parts" | "decoy" | "roles" | "points">} result once it is over
 */

/** @returns {View} */
export const view = () => live.view;

/** @type {import("../parts/table.js").People} */
export const people = { name: nameOf, face: (seat) => avatar(room().seats[seat]) };

export const isAwaited = () => view().awaited.includes(mySeat() ?? -1);
export const clock = () => ring(secondsTo(view().deadline), view().seconds);

/** @returns {import("../parts/outcome.js").Outcome} */
export const outcome = () => ({ ...view(), ...view().result, word: view().answer.word });
