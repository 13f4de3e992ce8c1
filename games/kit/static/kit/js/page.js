/** What the server put in the page: games/kit/page.py. */

/**
 * @typedef {object} Wording
 * @property {string} name the game's
 * @property {any} game its `page_data()`
 * @property {Record<string, string | string[]>} text the scripts' messages
 * @property {Record<number, string>} schoolYears by age
 * @property {number} secondsALetter
 *
 * @typedef {object} Page
 * @property {Record<string, string>} languages the name of each that the hub speaks
 * @property {Record<string, Wording>} wording by language
 * @property {{name: string, age: number}} cookie where Django keeps the language
 * @property {string} picture the game's; the rest of its art lies in the same folder
 */

/** @type {Page} */
export const page = JSON.parse(document.getElementById("page")?.textContent ?? "");
