/** The API's JSON. A hub describes every field at /api/v1/docs/. */
export type Entry = import("./selection.js").Entry;
export type Summary = {
    code: string;
    url: string;
    page: string;
    title: string;
    description: string;
    language: string;
    themes: string[];
    author: string;
    license: string;
    visibility: "private" | "unlisted" | "public";
    status: string;
    version: number;
    hash: string;
    tier: number;
    min_age: number;
    word_count: number;
    unchecked_count?: number;
    unchecked_field_count?: number;
    tier_counts: number[];
    starter: string | null;
    cover: string | null;
};
export type WordList = Summary & {
    words: Entry[];
    withheld?: number;
    judged_age?: number;
    vouched?: string[];
};
export type Drawn = {
    words: Entry[];
    withheld: number;
};
export type Built = {
    words: Entry[];
    language: string;
    topic: string | null;
    nearest: string[];
};
export type Dropped = {
    text: string;
    reason: string;
};
export type Filter = {
    language?: string | string[];
    theme?: string | string[];
    /**
     * codes, which replace `language` and `theme`
     */
    lists?: string | string[];
    /**
     * of the youngest player
     */
    age?: number | null;
    /**
     * under 13, also the entries that nobody has checked
     */
    unchecked?: boolean;
};
export type Draw = Filter & {
    tier?: number | number[];
    count?: number;
};
export type Search = {
    /**
     * a title, a word or a topic
     */
    q?: string;
    language?: string | string[];
    theme?: string | string[];
    tier?: number | number[];
    age?: number | null;
    author?: string;
    mine?: boolean;
    favourites?: boolean;
    ordering?: "best" | "popular" | "new";
};
export type Store<T> = {
    load: () => Promise<T | undefined>;
    save: (value: T) => Promise<unknown>;
};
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
