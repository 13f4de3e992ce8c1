import { wording } from "/static/kit/js/i18n.js";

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

/** The rules, worded in the current language. @returns {Rulebook} */
export const book = () => wording().game;
