/** Which entries may be played, by the hub's own rule. One table tests both. */

export const TEEN_AGE = 13;
export const OLDEST_ESTIMATE = 17;
export const ADULT_AGE = 18;

export const EXTRAS = /** @type {const} */ (["hint", "category", "emoji", "forbidden", "related", "aliases"]);

/**
 * @typedef {{hint?: string, category?: string, emoji?: string, forbidden?: string[], related?: string[], aliases?: string[]}} Extras
 * @typedef {{floor?: number, unchecked?: boolean, unchecked_fields?: string[]}} Checks
 * @typedef {{text: string, tier: number, age: number} & Extras & Checks} Entry
 */
/**
 * @typedef {object} Audience
 * @property {number | null} age of the youngest player
 * @property {number[]} [tiers] none for all
 * @property {boolean} [named] whether the list was chosen by name: with no age, only then are words at 18 played
 * @property {boolean} [everyWord] plays words that are too hard or learned later too, but none below its floor
 * @property {boolean} [unchecked] under 13, also plays what nobody has checked
 * @property {Set<string>} [vouched] `vouchingKey`s: of a text for the word alone, and of its `wording` for all of it
 */

/** Spaces count: "therapist" must not let in "the rapist". @param {string} text */
export const vouchingKey = (text) => text.toLowerCase().normalize("NFC");

/** All that an entry says, on one line. @param {Entry} word */
export const wording = (word) =>
  [
    word.text,
    ...EXTRAS.filter((name) => word[name]?.length).map((name) => [word[name]].flat().join(", ")),
  ].join(" · ");

/** @template {Entry} T @param {T} word @returns {T} */
function withoutUncheckedFields(word) {
  const left = ["unchecked_fields", ...(word.unchecked_fields ?? [])];
  return /** @type {T} */ (Object.fromEntries(Object.entries(word).filter(([name]) => !left.includes(name))));
}

/**
 * @template {Entry} T @param {T[]} words @param {Audience} audience
 * @returns {{served: T[], withheld: T[], trimmed: T[]}} `withheld` are left out only because nobody has checked
 * them, and `trimmed` are served without their unchecked fields
 */
export function select(words, audience) {
  const {
    age,
    tiers = [],
    named = true,
    everyWord = false,
    unchecked = false,
    vouched = new Set(),
  } = audience;
  const oldest = age ?? (named ? ADULT_AGE : OLDEST_ESTIMATE);
  const fitting = words.filter((word) =>
    everyWord
      ? (word.floor ?? 0) <= oldest && word.age <= Math.max(oldest, OLDEST_ESTIMATE)
      : (!tiers.length || tiers.includes(word.tier)) && word.age <= oldest,
  );
  if (oldest >= TEEN_AGE || unchecked) return { served: fitting, withheld: [], trimmed: [] };
  /** @param {T} word */
  const isWhole = (word) =>
    !(word.unchecked || word.unchecked_fields) || vouched.has(vouchingKey(wording(word)));
  /** @param {T} word */
  const isWithheld = (word) => word.unchecked && !isWhole(word) && !vouched.has(vouchingKey(word.text));
  const served = fitting.filter((word) => !isWithheld(word));
  return {
    served: served.map((word) => (isWhole(word) ? word : withoutUncheckedFields(word))),
    withheld: fitting.filter(isWithheld),
    trimmed: served.filter((word) => word.unchecked_fields && !isWhole(word)),
  };
}
