import { mkdir, readFile, rename, writeFile } from "node:fs/promises";

/**
 * Keeps a mirror in FOLDER/wordhub-mirror.json. A damaged file counts as none, so the next sync replaces it.
 * @template T @param {string} folder @returns {import("./shapes.js").Store<T>}
 */
export function folderStore(folder) {
  const path = `${folder}/wordhub-mirror.json`;
  return {
    load: () =>
      readFile(path, "utf8")
        .then(JSON.parse)
        .catch((error) => {
          if (error.code !== "ENOENT" && !(error instanceof SyntaxError)) throw error;
        }),
    async save(value) {
      await mkdir(folder, { recursive: true });
      await writeFile(`${path}.part`, JSON.stringify(value));
      await rename(`${path}.part`, path);
    },
  };
}
