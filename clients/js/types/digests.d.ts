/** Checks on a list's words. */
/** A page on plain HTTP has no `crypto.subtle`. There, lists are fetched whole and taken as they come. */
export declare const canVerify: () => boolean;
/** @param {string} text @returns {Promise<string>} */
export declare function sha256(text: string): Promise<string>;
/** A list's `hash`. @param {import("./shapes.js").Entry[]} words */
export declare const hashOf: (words: import("./shapes.js").Entry[]) => Promise<string>;
/** Covers every field, in any order of keys. @param {unknown} value */
export declare const digestOf: (value: unknown) => Promise<string>;
