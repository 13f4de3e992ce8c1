/** Which entries may be played: wordhub/words/selection.py, for a phone that is offline. One table tests both. */

export const TEEN_AGE = 13;
const OLDEST_ESTIMATE = 17;
export const ADULT_AGE = 18;

/** @typedef {{text: string, tier: number, age: number, floor?: number, unchecked?: boolean}} Entry */
/**
 * @typedef {object} Audience
 * @property {number | null} age of the youngest player
 * @property {number[]} [tiers] none for all
 * @property {boolean} [named] whether the list was chosen by name: with no age, only then are words at 18 played
 * @property {boolean} [everyWord] plays words that are too hard or learned later too, but none below its floor
 * @property {Set<string>} [vouched] of `vouchingKey`s
 */

/** Spaces count: "therapist" must not let in "the rapist". @param {string} text */
export const vouchingKey = (text) => text.toLowerCase().normalize("NFC");

/**
 * @template {Entry} T @param {T[]} words @param {Audience} audience
 * @returns {{served: T[], withheld: T[]}} `withheld` are left out only because nobody has checked them
 */
export function select(words, { age, tiers = [], named = true, everyWord = false, vouched = new Set() }) {
  const oldest = age ?? (named ? ADULT_AGE : OLDEST_ESTIMATE);
  const fitting = words.filter((word) =>
    everyWord
      ? (word.floor ?? 0) <= oldest && word.age <= Math.max(oldest, OLDEST_ESTIMATE)
      : (!tiers.length || tiers.includes(word.tier)) && word.age <= oldest,
  );
  /** @param {T} word */
  const isWithheld = (word) => oldest < TEEN_AGE && word.unchecked && !vouched.has(vouchingKey(word.text));
  return { served: fitting.filter((word) => !isWithheld(word)), withheld: fitting.filter(isWithheld) };
}
