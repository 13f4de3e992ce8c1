/**
 * Keeps a mirror in IndexedDB, under a name of your choice.
 * @template T @param {string} name @param {string} [database] @returns {import("./shapes.js").Store<T>}
 */
export declare function browserStore<T>(name: string, database?: string): import("./shapes.js").Store<T>;
