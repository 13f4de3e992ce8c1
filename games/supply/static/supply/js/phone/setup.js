/** The stored set-up of the game on this page. The supply reads and changes the part that chooses words. */

import { Stored } from "/static/kit/js/storage.js";
import { everyWordAfter, LIBRARY } from "../choice.js";

/** @typedef {import("../choice.js").WordChoice} WordChoice */

/** @template {WordChoice} T @extends {Stored<T>} */
export class StoredSetup extends Stored {
  /** @param {Partial<T>} changes */
  change(changes) {
    const next = { ...this.value, ...changes, everyWord: everyWordAfter(this.value, changes) };
    this.set({ ...next, lists: next.lists.length ? next.lists : [LIBRARY] });
  }
}

/** @type {StoredSetup<any>} */
let current;

/** @typedef {keyof import("/static/client/selection.js").Extras} Field */
/** The fields of an entry that the game shows, beside its text. @type {Field[]} */
export let fieldsInUse = [];

/** @param {StoredSetup<any>} setup @param {Field[]} uses */
export function supplyWordsFor(setup, uses) {
  current = setup;
  fieldsInUse = uses;
}

/** @returns {WordChoice} */
export const chosenWords = () => current.value;

/** @param {Partial<WordChoice>} changes */
export const changeWords = (changes) => current.change(changes);

/** @param {string[]} codes */
export const unchoose = (codes) =>
  changeWords({ lists: chosenWords().lists.filter((code) => !codes.includes(code)) });
