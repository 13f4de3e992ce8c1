/** The hub's lists as this phone holds them. They and their cursors are one record, so neither outruns the other. */

import { browserStore } from "/static/client/browser-store.js";
import { storage } from "/static/kit/js/storage.js";

/** @typedef {import("../hub.js").HubList & {own?: boolean}} Held `own` is read as its owner, not from the feed */
/** @typedef {{lists: Record<string, Held>, cursors: Record<string, string>}} Shelf */

function noteFailure() {
  storage.failed = true;
}

/** One record of lists. */
class Rack {
  /** @type {Shelf} */
  value = { lists: {}, cursors: {} };

  /** @param {string} name */
  constructor(name) {
    /** @type {import("/static/client/shapes.js").Store<Shelf>} */
    this.store = browserStore(name, "wordhub.table");
  }

  async load() {
    this.value = (await this.store.load().catch(noteFailure)) ?? this.value;
  }

  /** @param {Held[]} changed @param {string[]} removed @param {Record<string, string>} [cursors] */
  restock(changed, removed, cursors = {}) {
    const lists = { ...this.value.lists };
    for (const code of removed) delete lists[code];
    for (const list of changed) lists[list.code] = list;
    this.value = { lists, cursors: { ...this.value.cursors, ...cursors } };
    return this.store.save(this.value).catch(noteFailure);
  }
}

/** The starter lists as bare words, and the lists that were added. */
export const shelf = new Rack("shelf");
/** The starter themes with every field, five times the size. Only a game that uses such fields fetches them. */
export const wholeStarters = new Rack("whole starters");
