/** Values that outlive the page. Each is kept in localStorage as {version, data}. */

import { redraw } from "./dom.js";

const STORAGE_VERSION = 1;
export const storage = { failed: false };

/** @template T */
export class Stored {
  /** @param {string} name @param {T} initial */
  constructor(name, initial) {
    this.key = `wordhub.table.${name}`;
    this.initial = initial;
    this.value = this.#read();
    window.addEventListener("storage", (event) => {
      if (event.key !== this.key) return;
      this.value = this.#read();
      redraw();
    });
  }

  /** @returns {T} */
  #read() {
    try {
      const saved = JSON.parse(localStorage.getItem(this.key) ?? "null");
      return saved?.version === STORAGE_VERSION ? saved.data : this.initial;
    } catch {
      return this.initial;
    }
  }

  /** @param {T} data */
  set(data) {
    this.value = data;
    try {
      localStorage.setItem(this.key, JSON.stringify({ version: STORAGE_VERSION, data }));
    } catch {
      storage.failed = true;
    }
  }
}
