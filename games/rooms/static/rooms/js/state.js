/** What the server has said of the room. docs/rooms-protocol.md describes each part. */

import { redraw } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { page } from "/static/kit/js/page.js";

/** @typedef {{id: string, name: string, colour: number, bot: boolean, presence: "here" | "away" | "gone", score: number}} Member */
/**
 * @typedef {object} Room
 * @property {[number, number]} players
 * @property {boolean} has_bots
 * @property {boolean} takes_latecomers
 * @property {string} host
 * @property {boolean} locked
 * @property {boolean} typing
 * @property {Record<string, any>} settings
 * @property {Member[]} members
 * @property {string[]} unseated
 * @property {{id: string, name: string}[]} removed
 * @property {number} round
 * @property {boolean} playing
 * @property {{id: string, name: string, bot: boolean}[]} seats
 */
/**
 * @typedef {object} Here games/rooms/page.py
 * @property {string} code
 * @property {boolean} screen whether this is a shared screen
 * @property {boolean} reachable from other devices
 * @property {boolean} signed_in
 * @property {Record<"start" | "paste" | "unchecked" | "missed" | "socket" | "screen" | "qr" | "invitation", string>} urls
 */

const PROBLEM_MS = 5000;

/** @type {Here} */
export const here = Reflect.get(page, "room");

export const live = {
  /** @type {"connecting" | "open" | "reconnecting" | "ended"} */
  status: "connecting",
  /** @type {Room | null} */
  room: null,
  /** @type {{id: string, seat: number | null, may_chat: boolean} | null} */
  you: null,
  /** @type {string | null} */
  kept_seat: null,
  /** @type {{number: number, member: string, name: string, text: string}[]} */
  chat: [],
  /** @type {any} */
  view: null,
  problem: "",
  farewell: "",
  wasRemoved: false,
};

/** Screens are drawn only once the room has arrived. */
export const room = () => /** @type {Room} */ (live.room);
export const isHost = () => live.you?.id === room().host;
export const mySeat = () => live.you?.seat ?? null;
/** @param {string} id */
export const member = (id) => room().members.find((each) => each.id === id);
/** @param {number} seat */
export const nameOf = (seat) => room().seats[seat].name;
/** For a line that says whom the room is waiting for. @param {{id: string, name: string, bot: boolean}} person */
const awaitedName = ({ id, name, bot }) =>
  bot || member(id)?.presence === "here" ? name : _("%(name)s (away)", { name });
export function awaitedHost() {
  const host = member(room().host);
  return host ? awaitedName(host) : "";
}
/** @param {number[]} seats */
export const waitingFor = (seats) =>
  _("Waiting for %(names)s", { names: seats.map((seat) => awaitedName(room().seats[seat])).join(", ") });
/** Whether a new deal would find enough people. */
export const canRedeal = () =>
  room().members.filter(({ presence }) => presence === "here").length >= room().players[0];
/** Whether the host is a teacher, who takes no seat. */
export const isClass = () => Boolean(room().settings.teaching);
/** Those who would take a seat. */
export const entrants = () => room().members.filter(({ id }) => !isClass() || id !== room().host);
export const playerCount = () => Math.min(entrants().length, room().players[1]);

let problemTimer = 0;

/** @param {string} message */
export function showProblem(message) {
  live.problem = message;
  clearTimeout(problemTimer);
  problemTimer = setTimeout(() => {
    live.problem = "";
    redraw();
  }, PROBLEM_MS);
}
