/** The hub's lists as this phone holds them. They and their cursors are one record, so neither outruns the other. */

import { STORAGE_VERSION, storage } from "/static/kit/js/storage.js";

/** @typedef {import("../hub.js").HubList & {own?: boolean}} Held `own` is read as its owner, not from the feed */
/** @typedef {{lists: Record<string, Held>, cursors: Record<string, string>}} Shelf */

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest} use */
async function inStore(mode, use) {
  try {
    const opening = indexedDB.open("wordhub.table", STORAGE_VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore("shelf");
    const database = await settled(opening);
    const request = use(database.transaction("shelf", mode).objectStore("shelf"));
    database.close();
    return await settled(request);
  } catch {
    storage.failed = true;
  }
}

/** One record of lists. */
class Rack {
  /** @type {Shelf} */
  value = { lists: {}, cursors: {} };

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  async load() {
    this.value = (await inStore("readonly", (store) => store.get(this.name))) ?? this.value;
  }

  /** @param {Held[]} changed @param {string[]} removed @param {Record<string, string>} [cursors] */
  restock(changed, removed, cursors = {}) {
    const lists = { ...this.value.lists };
    for (const code of removed) delete lists[code];
    for (const list of changed) lists[list.code] = list;
    this.value = { lists, cursors: { ...this.value.cursors, ...cursors } };
    return inStore("readwrite", (store) => store.put(this.value, this.name));
  }
}

/** The starter lists as bare words, and the lists that were added. */
export const shelf = new Rack("shelf");
/** The starter themes with every field, five times the size. Only a game that uses such fields fetches them. */
export const wholeStarters = new Rack("whole starters");
