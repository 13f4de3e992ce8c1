/** The rules that one phone shares with rooms: games/liar/rules/. One table of cases tests both. */

import { bare } from "/static/client/same-word.js";
import { categoryOf } from "/static/kit/js/giveaways.js";
import { sample } from "/static/kit/js/random.js";

/** @typedef {"classic" | "decoy" | "roles"} Mode */
/** @typedef {"honest" | "liar" | "spy"} Part */
/** @typedef {{text: string, category?: string, related?: string[], aliases?: string[]}} Entry */
/** @typedef {{word: string, category: string, decoy: string, roles: string[]}} Secret */
/** @typedef {{part: Part, word: string, role: string}} Card `part` is as its holder believes */

export const PLAYERS = [3, 12];
export const FEWEST_FOR_A_SPY = 5;
export const FEWEST_FOR_TWO_LIARS = 7;
export const FEWEST_ROLES = 3;
const LIAR_POINTS = 2;

/** @param {Entry} entry */
const namesOf = ({ text, aliases = [] }) => [text, ...aliases].map(bare);

/** @param {Entry} entry @param {string[]} [texts] */
function decoysAmong(entry, texts = []) {
  const names = namesOf(entry);
  return texts.filter((text) => !names.includes(bare(text)));
}

/** @param {Entry} entry */
export const rolesOf = ({ related = [] }) => (related.length >= FEWEST_ROLES ? related : []);

/** @param {Entry[]} entries */
export const lacking = (entries) => ({
  category: entries.filter((entry) => !categoryOf(entry)).length,
  decoy: entries.filter((entry) => !decoysAmong(entry, entry.related).length).length,
  roles: entries.filter((entry) => !rolesOf(entry).length).length,
});

/** @param {Entry} entry @param {Entry[]} pool */
const alike = (entry, pool) =>
  pool.filter(({ category }) => category === entry.category).map(({ text }) => text);

/** Nothing, if the decoy is of another. @param {Entry} entry @param {string} decoy @param {Entry[]} pool */
export const categoryBeside = (entry, decoy, pool) =>
  ["", ...(entry.related ?? []), ...alike(entry, pool)].includes(decoy) ? categoryOf(entry) : "";

/** Its own, or else the other words of its category, or else any others. @param {Entry} entry @param {Entry[]} pool */
export function decoysFor(entry, pool) {
  const sources = [entry.related, alike(entry, pool), pool.map(({ text }) => text)];
  return sources.map((texts) => decoysAmong(entry, texts)).find((texts) => texts.length) ?? [];
}

/** @param {Entry[]} fresh @param {Entry[]} pool @param {Mode} mode @returns {Secret} */
export function draw(fresh, pool, mode) {
  const withRoles = fresh.filter((entry) => mode === "roles" && rolesOf(entry).length);
  const [entry] = sample(withRoles.length ? withRoles : fresh, 1);
  const [decoy = ""] = mode === "decoy" ? sample(decoysFor(entry, pool), 1) : [];
  const roles = withRoles.length ? sample(rolesOf(entry)) : [];
  return { word: entry.text, category: categoryBeside(entry, decoy, pool), decoy, roles };
}

/** @param {number} players @param {boolean} twoLiars @param {boolean} spy */
export function cast(players, twoLiars, spy) {
  /** @type {Part[]} */
  const parts = ["liar"];
  if (twoLiars && players >= FEWEST_FOR_TWO_LIARS) parts.push("liar");
  if (spy && players >= FEWEST_FOR_A_SPY) parts.push("spy");
  while (parts.length < players) parts.push("honest");
  return parts;
}

/** @param {Part[]} parts */
export const liarsOf = (parts) => [...parts.keys()].filter((seat) => parts[seat] === "liar");

/** @param {Secret} secret @param {Part[]} parts @returns {Card[]} */
export const cards = ({ word, decoy, roles }, parts) =>
  parts.map((part, seat) => {
    if (part === "liar") return { part: decoy ? "honest" : part, word: decoy, role: "" };
    return { part, word, role: roles[seat % roles.length] ?? "" };
  });

/** The seats that are clearly among the most named, and those that tie for the places left. @param {number[][]} ballots @param {number} places */
export function accuse(ballots, places) {
  const named = ballots.flat();
  const seats = [...new Set(named)].sort((a, b) => a - b);
  const votes = (/** @type {number} */ seat) => named.filter((each) => each === seat).length;
  const firstOut = seats.map(votes).sort((a, b) => b - a)[places] ?? 0;
  const accused = seats.filter((seat) => votes(seat) > firstOut);
  return [accused, accused.length < places ? seats.filter((seat) => votes(seat) === firstOut) : []];
}

/** @param {Part[]} parts @param {number[]} accused @param {number[]} guessed */
export function points(parts, accused, guessed) {
  const liars = liarsOf(parts);
  const winners = liars.filter((seat) => !accused.includes(seat) || guessed.includes(seat));
  const shared = { spy: winners.length, honest: liars.length - winners.length, liar: 0 };
  return parts.map((part, seat) => (winners.includes(seat) ? LIAR_POINTS : shared[part]));
}
