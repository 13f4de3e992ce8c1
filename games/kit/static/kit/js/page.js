/** What the server put in the page: the rules and the text in every language, and its addresses. */

/** @typedef {"village" | "wolves"} Team */
/** @typedef {{id: string, role: string | null, beats: number, line: string, pack_only: boolean, cards_only: boolean}} Step */
/**
 * @typedef {object} Rulebook games/magic_word/rules/rulebook.py
 * @property {Record<string, {name: string, power: string, team: Team | null}>} roles
 * @property {Record<string, {name: string, meaning: string, pool: string | null, movable: boolean}>} tokens
 * @property {Step[]} steps
 * @property {Record<string, {team: Team, why: string}>} endings
 * @property {Record<string, string>} problems
 * @property {Record<number, string[]>} default_mixes
 * @property {Record<string, number>} defaults
 * @property {Record<string, [number, number]>} limits
 * @property {string[]} sighted
 * @property {Record<string, "word" | "initials">} reads
 * @property {Record<string, string[]>} recognises
 * @property {string} initial_consonants
 */
/**
 * @typedef {object} Page
 * @property {Record<string, {name: string, rules: Rulebook, text: Record<string, string | string[]>}>} languages
 * @property {string[]} starters the codes of the hub's starter lists
 * @property {Record<string, string>} rulesUrls by language: the rules page as it is kept for offline use
 * @property {{name: string, age: number}} cookie where Django keeps the language
 * @property {Record<"home" | "rules" | "worker" | "art" | "api" | "upload" | "login", string>} urls
 */

/** @type {Page} */
export const page = JSON.parse(document.getElementById("page")?.textContent ?? "");

/** @param {string} name */
export const art = (name) => `${page.urls.art}${name}.svg`;
