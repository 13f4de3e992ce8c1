/** The hub's lists as this phone holds them. They and their cursors are one record, so neither outruns the other. */

import { STORAGE_VERSION, storage } from "/static/kit/js/storage.js";

/** @typedef {import("../hub.js").HubList & {own?: boolean}} Held `own` is read as its owner, not from the feed */
/** @typedef {{lists: Record<string, Held>, cursors: Record<string, string>}} Shelf */

export const shelf = { value: /** @type {Shelf} */ ({ lists: {}, cursors: {} }) };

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

export async function loadShelf() {
  shelf.value = (await inStore("readonly", (store) => store.get("shelf"))) ?? shelf.value;
}

/** @param {Held[]} changed @param {string[]} removed @param {Record<string, string>} [cursors] */
export function restock(changed, removed, cursors = {}) {
  const lists = { ...shelf.value.lists };
  for (const code of removed) delete lists[code];
  for (const list of changed) lists[list.code] = list;
  shelf.value = { lists, cursors: { ...shelf.value.cursors, ...cursors } };
  return inStore("readwrite", (store) => store.put(shelf.value, "shelf"));
}
