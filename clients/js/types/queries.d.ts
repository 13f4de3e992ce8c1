/** Filters as the API takes them. */
export type Query = Record<string, string>;
/** @typedef {Record<string, string>} Query */
export declare const FILTERS: string[];
export declare const DRAW_FILTERS: string[];
/**
 * The hub ignores a filter that is misspelt or empty, and would then serve a child every word.
 * @param {object} filters @param {string[]} known @returns {Query}
 */
export declare function queryOf(filters: object, known: string[]): Query;
/** @param {Query} query @param {string} name @returns {string[]} */
export declare const valuesOf: (query: Query, name: string) => string[];
