/**
 * Keeps a mirror in FOLDER/wordhub-mirror.json. A damaged file counts as none, so the next sync replaces it.
 * @template T @param {string} folder @returns {import("./shapes.js").Store<T>}
 */
export declare function folderStore<T>(folder: string): import("./shapes.js").Store<T>;
