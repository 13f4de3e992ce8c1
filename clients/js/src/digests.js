/** Checks on a list's words. */

/** A page on plain HTTP has no `crypto.subtle`. There, lists are fetched whole and taken as they come. */
export const canVerify = () => Boolean(globalThis.crypto?.subtle);

/** @param {string} text @returns {Promise<string>} */
export async function sha256(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A list's `hash`. @param {import("./shapes.js").Entry[]} words */
export const hashOf = (words) =>
  sha256(words.map(({ text, tier, age }) => `${text}\t${tier}\t${age}\n`).join(""));

/** Covers every field, in any order of keys. @param {unknown} value */
export const digestOf = (value) => sha256(JSON.stringify(value, withSortedKeys));

/** @param {string} _name @param {unknown} value */
const withSortedKeys = (_name, value) =>
  value && typeof value === "object" && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
