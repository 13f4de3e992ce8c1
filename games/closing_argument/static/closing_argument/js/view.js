/** The game as this seat knows it: games/closing_argument/rules/views.py. */

import { _ } from "/static/kit/js/i18n.js";
import { act, isWaiting } from "/static/rooms/js/connection.js";
import { live, mySeat, nameOf } from "/static/rooms/js/state.js";

/** @typedef {"prosecution" | "defence"} Side */
/** @typedef {"turn" | "discard" | "accuse" | "bargain" | "argue" | "hidden" | "verdict" | "over"} Phase */
/** @typedef {{id: string, face: string, kind: "person" | "evidence" | "special", number: number, label: string}} Card */
/** @typedef {{face: string, multiplier: number, red: boolean}} Crime */
/** @typedef {{seat: number, side: Side, card: Card, worth: number, story: string, hidden: boolean, changed_by: string | null}} Laid */
/** @typedef {{side: Side, seat: number, share: number, asked: boolean, round: number, open: boolean}} Offer */
/** @typedef {Record<number, number>} Shares by seat */
/**
 * @typedef {object} Case
 * @property {Crime} crime
 * @property {number} place
 * @property {number} carried
 * @property {number} pot
 * @property {Record<Side, number>} sums
 * @property {number[]} prosecution
 * @property {number[]} defence
 * @property {number[]} placed
 * @property {Laid | null} suspect
 * @property {Laid[]} table
 * @property {number | null} hidden_called_by
 * @property {{winner: Side | null, mistrial: boolean} | null} verdict
 */
/**
 * @typedef {object} Brief
 * @property {number} seat
 * @property {Card[]} cards
 * @property {Card[]} playable
 * @property {number} money
 * @property {boolean} may_draw
 * @property {boolean} may_prosecute
 * @property {Side | null} side
 * @property {Shares} split
 * @property {Shares} deals
 * @property {Shares} void_deals
 * @property {Offer[]} offers
 * @property {Shares} purses
 * @property {number[]} deferring
 * @property {Laid | null} face_down
 * @property {Shares[]} past_splits
 */
/**
 * @typedef {object} View
 * @property {Phase} phase
 * @property {number} step
 * @property {number} deadline
 * @property {number} seconds
 * @property {number} turn
 * @property {number[]} awaited
 * @property {number[]} hand_sizes
 * @property {number} pile
 * @property {number} draws_in_a_row
 * @property {Crime[]} turned
 * @property {number} carried
 * @property {Case | null} case
 * @property {Side[]} open_sides
 * @property {number[]} talks_ended
 * @property {number[]} face_down
 * @property {Case[]} record
 * @property {{seat: number, money: number, rank: number}[]} standings
 * @property {Brief | null} brief
 */

/** @type {Side[]} */
export const SIDES = ["prosecution", "defence"];
export const CRIMES = 10;
export const LAST_RED = 4;
export const HAND_LIMIT = 7;
export const STAKE = 10;
export const COIN = 5;

/** @returns {View} */
export const view = () => live.view;
/** Only the screens of a trial ask for it. */
export const trial = () => /** @type {Case} */ (view().case);
export const isAwaited = () => view().awaited.includes(mySeat() ?? -1);
/** @returns {Side} */
export const toMove = () => (trial().table.length % 2 ? "prosecution" : "defence");
export const isOpening = () => trial().table.length < SIDES.length;

/** @param {Side} side */
export const sideName = (side) => (side === "prosecution" ? _("Prosecution") : _("Defence"));
/** @param {number[]} seats */
export const namesOf = (seats) => seats.map(nameOf).join(", ");

/** A second tap while the first is on its way does nothing. @param {string} type @param {object} [fields] */
export const move = async (type, fields) => !isWaiting() && act({ type, step: view().step, ...fields });
