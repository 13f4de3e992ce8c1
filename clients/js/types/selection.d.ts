/** Which entries may be played, by the hub's own rule. One table tests both. */
export declare const TEEN_AGE = 13;
export declare const OLDEST_ESTIMATE = 17;
export declare const ADULT_AGE = 18;
export declare const EXTRAS: readonly ["hint", "category", "emoji", "forbidden", "related", "aliases"];
export type Extras = {
    hint?: string;
    category?: string;
    emoji?: string;
    forbidden?: string[];
    related?: string[];
    aliases?: string[];
};
export type Checks = {
    floor?: number;
    unchecked?: boolean;
    unchecked_fields?: string[];
};
export type Entry = {
    text: string;
    tier: number;
    age: number;
} & Extras & Checks;
export type Audience = {
    /**
     * of the youngest player
     */
    age: number | null;
    /**
     * none for all
     */
    tiers?: number[];
    /**
     * whether the list was chosen by name: with no age, only then are words at 18 played
     */
    named?: boolean;
    /**
     * plays words that are too hard or learned later too, but none below its floor
     */
    everyWord?: boolean;
    /**
     * under 13, also plays what nobody has checked
     */
    unchecked?: boolean;
    /**
     * `vouchingKey`s: of a text for the word alone, and of its `wording` for all of it
     */
    vouched?: Set<string>;
};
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
export declare const vouchingKey: (text: string) => string;
/** All that an entry says, on one line. @param {Entry} word */
export declare const wording: (word: Entry) => string;
/**
 * @template {Entry} T @param {T[]} words @param {Audience} audience
 * @returns {{served: T[], withheld: T[], trimmed: T[]}} `withheld` are left out only because nobody has checked
 * them, and `trimmed` are served without their unchecked fields
 */
export declare function select<T extends Entry>(words: T[], audience: Audience): {
    served: T[];
    withheld: T[];
    trimmed: T[];
};
