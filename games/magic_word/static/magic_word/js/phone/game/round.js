/** The round in play. It is saved at every change, and its clock is a deadline, so a reload loses nothing. */

import { seatName } from "/static/kit/js/names.js";
import { Stored } from "/static/kit/js/storage.js";

/** @typedef {{text: string, short: boolean}} Drawn */
/** @typedef {"deal" | "ready" | "pick" | "night" | "day" | "debate" | "point" | "result"} Phase */
/**
 * @typedef {object} Round
 * @property {number} id when it began
 * @property {import("./settings.js").Setup} setup
 * @property {string[]} names by seat; empty for a player with no name
 * @property {Phase} phase
 * @property {number} deadline for the timed phases: night, day and debate
 * @property {number | null} pausedAt
 * @property {number[]} warned
 * @property {import("../../rules.js").Deal | null} deal null when the cards are on the table
 * @property {number} turn the seat that holds the phone while it is passed round; later, how many pointings are in
 * @property {Record<number, number>} taps in a silent night: the neighbour that each Thing taps
 * @property {number} step the place in the night's script
 * @property {number | null} resumeAt the step to go on with, once everyone has closed their eyes again
 * @property {string} mayorsRole as tapped, when the cards are on the table
 * @property {{usual: Drawn[], easier: Drawn[]}} supply
 * @property {boolean} [checked] missing from a round that was dealt before words were checked
 * @property {Drawn[]} offer
 * @property {Drawn[]} others the second offer; emptied when the Mayor asks for it
 * @property {string} word
 * @property {boolean} [settled] whether a night that was interrupted has its word already
 * @property {boolean} [copiedByChance] whether the phone chose for a Doppelganger who tapped nobody
 * @property {boolean} [askingAgain] whether the Mayor has let the call for their secret role pass
 * @property {{token: string, to: number | null}[]} given
 * @property {"correct" | "spent" | null} claim an end of the day that waits to be confirmed
 * @property {boolean} found
 * @property {number | null} guesser
 * @property {import("../../rules.js").Pointings} pointings
 * @property {import("../../rules.js").Verdict | null} verdict
 * @property {Pick<Round, "found" | "guesser" | "pointings" | "turn" | "verdict">} [uncorrected] the ending before its last correction
 * @property {boolean} [linked] whether it was paused because a link brought a new set-up
 */

export const EVENING_MS = 8 * 3600 * 1000;

export const saved = new Stored("round", /** @type {Round | null} */ (null));

export function round() {
  if (!saved.value) throw new Error("No round is in play.");
  return saved.value;
}

/** @param {Partial<Round>} changes */
export const change = (changes) => saved.set({ ...round(), ...changes });

export const isTimed = () => ["night", "day", "debate"].includes(round().phase);

export const secondsLeft = () => Math.max(0, round().deadline - (round().pausedAt ?? Date.now())) / 1000;

/** @param {number} seconds */
export const inSeconds = (seconds) => Date.now() + seconds * 1000;

export const seats = () => [...round().names.keys()];

/** @param {number} seat */
export const nameOf = (seat) => round().names[seat] || seatName(seat);
