import { book } from "./rulebook.js";
import { count, mixProblem } from "./rules.js";

/**
 * @typedef {object} Table what a host chooses besides the words, in a room as on one phone
 * @property {number} players
 * @property {number | null} wolves null follows the number of players
 * @property {string[]} roles the switched-on cards
 * @property {Record<string, number>} numbers the engine's settings: times and counts
 * @property {number[]} warnings seconds left at which to warn
 */

export const WARNINGS = [60, 30, 10];
export const USUAL_ROLES = ["seer"];
export const MAX_WOLVES = 9;
export const OPTIONAL_ROLES = Object.keys(book().roles).filter(
  (role) => !["mayor", "werewolf", "villager"].includes(role),
);

/** @param {Table} chosen */
export const wolvesOf = ({ wolves, players }) => wolves ?? count(book().default_mixes[players], "werewolf");

/** The chosen cards, with Villagers to fill. @param {Table} chosen @returns {string[]} */
export function mixOf(chosen) {
  const roles = chosen.roles.flatMap((role) => (role === "mason" ? [role, role] : [role]));
  const cards = ["mayor", ...roles, ...Array(wolvesOf(chosen)).fill("werewolf")];
  return [...cards, ...Array(Math.max(0, chosen.players + 1 - cards.length)).fill("villager")];
}

/** @param {Table} chosen */
export const problemOf = (chosen) => mixProblem(chosen.players, mixOf(chosen));
