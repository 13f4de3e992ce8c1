/** The API's JSON. A hub describes every field at /api/v1/docs/. */

/** @typedef {import("./selection.js").Entry} Entry */
/**
 * @typedef {object} Summary
 * @property {string} code
 * @property {string} url
 * @property {string} page
 * @property {string} title
 * @property {string} description
 * @property {string} language
 * @property {string[]} themes
 * @property {string} author
 * @property {string} license
 * @property {"private" | "unlisted" | "public"} visibility
 * @property {string} status
 * @property {number} version
 * @property {string} hash
 * @property {number} tier
 * @property {number} min_age
 * @property {number} word_count
 * @property {number} [unchecked_count]
 * @property {number} [unchecked_field_count]
 * @property {number[]} tier_counts
 * @property {string | null} starter
 * @property {string | null} cover
 */
/** @typedef {Summary & {words: Entry[], withheld?: number, judged_age?: number, vouched?: string[]}} WordList */
/** @typedef {{words: Entry[], withheld: number}} Drawn */
/** @typedef {{words: Entry[], language: string, topic: string | null, nearest: string[]}} Built */
/** @typedef {{text: string, reason: string}} Dropped an entry that the hub left out */

/**
 * @typedef {object} Filter
 * @property {string | string[]} [language]
 * @property {string | string[]} [theme]
 * @property {string | string[]} [lists] codes, which replace `language` and `theme`
 * @property {number | null} [age] of the youngest player
 * @property {boolean} [unchecked] under 13, also the entries that nobody has checked
 */
/** @typedef {Filter & {tier?: number | number[], count?: number}} Draw */
/**
 * @typedef {object} Search
 * @property {string} [q] a title, a word or a topic
 * @property {string | string[]} [language]
 * @property {string | string[]} [theme]
 * @property {number | number[]} [tier]
 * @property {number | null} [age]
 * @property {string} [author]
 * @property {boolean} [mine]
 * @property {boolean} [favourites]
 * @property {"best" | "popular" | "new"} [ordering]
 */
/**
 * @template T
 * @typedef {object} Store keeps one value
 * @property {() => Promise<T | undefined>} load
 * @property {(value: T) => Promise<unknown>} save
 */

export {};
