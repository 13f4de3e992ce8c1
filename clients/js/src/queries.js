/** Filters as the API takes them. */

/** @typedef {Record<string, string>} Query */

export const FILTERS = ["language", "theme", "lists", "age", "unchecked"];
export const DRAW_FILTERS = [...FILTERS, "tier", "count"];

const FREE_TEXT = ["q", "topic"];
const NUMBERS = ["age", "count"];

/**
 * The hub ignores a filter that is misspelt or empty, and would then serve a child every word.
 * @param {object} filters @param {string[]} known @returns {Query}
 */
export function queryOf(filters, known) {
  /** @type {Query} */
  const query = {};
  for (const [name, value] of Object.entries(filters)) {
    if (!known.includes(name)) throw new TypeError(`${name} is not one of ${known.join(", ")}.`);
    if (value === undefined || value === null || value === false) continue;
    query[name] = value === true && name === "unchecked" ? "include" : String(value);
    if (!FREE_TEXT.includes(name) && !valuesOf(query, name).length)
      throw new TypeError(`${name} is empty. Give it a value, or leave it out.`);
    if (NUMBERS.includes(name) && !/^\d+$/.test(query[name]))
      throw new TypeError(`${name} is not a whole number.`);
    if (name === "unchecked" && query[name] !== "include")
      throw new TypeError("unchecked is neither true nor false.");
  }
  return query;
}

/** @param {Query} query @param {string} name @returns {string[]} */
export const valuesOf = (query, name) => query[name]?.match(/[^\s,]+/g) ?? [];
