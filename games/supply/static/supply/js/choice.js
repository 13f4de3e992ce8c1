/** What a host chooses of the words, in a room or on one phone. */

import { ADULT_AGE, TEEN_AGE } from "/static/client/selection.js";

/**
 * @typedef {object} WordChoice
 * @property {string[]} lists codes, or LIBRARY
 * @property {number[]} tiers
 * @property {number | null} age of the youngest player
 * @property {boolean} everyWord whether short lists are played whole
 */

export const TIERS = [1, 2, 3, 4];
export const YOUNGEST_AGE = 3;
/** Stands for the four general starter lists of a language. */
export const LIBRARY = "LIBRARY";
/** @type {WordChoice} */
export const DEFAULT_WORDS = { tiers: [1, 2], lists: [LIBRARY], age: null, everyWord: false };

/**
 * Lifting the age was a decision about the lists and players of then. It passes to no new list, nor to children.
 * @param {WordChoice} before @param {Partial<WordChoice>} changes
 */
export function everyWordAfter({ lists, everyWord, age }, changes) {
  const addsList = changes.lists?.some((code) => code !== LIBRARY && !lists.includes(code));
  const addsChildren = (changes.age ?? TEEN_AGE) < TEEN_AGE && (age ?? TEEN_AGE) >= TEEN_AGE;
  return changes.everyWord ?? (everyWord && !addsList && !addsChildren);
}

/** @param {number | null} age */
export const keepsAdultsOut = (age) => (age ?? ADULT_AGE) < ADULT_AGE;
