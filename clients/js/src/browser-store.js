/**
 * Keeps a mirror in IndexedDB, under a name of your choice.
 * @template T @param {string} name @param {string} [database] @returns {import("./shapes.js").Store<T>}
 */
export function browserStore(name, database = "wordhub") {
  /** @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest} use @returns {Promise<any>} */
  const inStore = (mode, use) =>
    new Promise((resolve, reject) => {
      const opening = indexedDB.open(database, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("shelf");
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = () => reject(opening.error);
    }).then((/** @type {IDBDatabase} */ opened) => {
      const transaction = opened.transaction("shelf", mode);
      const request = use(transaction.objectStore("shelf"));
      opened.close();
      // A full disk fails the transaction after its request has succeeded.
      return new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      });
    });
  return {
    load: () => inStore("readonly", (store) => store.get(name)),
    save: (value) => inStore("readwrite", (store) => store.put(value, name)),
  };
}
