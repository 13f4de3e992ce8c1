/** Keeps a copy of a hub's lists, and draws from it offline. */

import { canVerify, sha256 } from "./digests.js";
import { drawFrom, poolOf } from "./drawing.js";
import { SyncError } from "./errors.js";
import { followFeed } from "./feed.js";
import { DRAW_FILTERS, FILTERS, queryOf, valuesOf } from "./queries.js";

/** @import { Bookmark } from "./feed.js" */
/** @import { Hub } from "./hub.js" */
/** @import { Draw, Drawn, Filter, Store, WordList } from "./shapes.js" */
/** @typedef {{lists: Record<string, WordList>, digests: Record<string, string>, bookmark: Bookmark, theme?: string}} Copy one record, so that the bookmark never outruns the lists */

const START = { cursor: "" };

/** The lists that match a filter. Only `sync` needs the hub. */
export class Mirror {
  #hub;
  #store;
  #filter;
  /** @type {Promise<Copy> | undefined} */
  #copy;
  /** @type {Promise<unknown>} */
  #lastSync = Promise.resolve();
  /** Kept, since a game draws again and again. @type {{copy: Copy, key: string, pool: import("./drawing.js").Pool} | undefined} */
  #lastPool;

  /** @param {Hub} hub @param {Store<Copy>} store @param {Filter} [filter] */
  constructor(hub, store, filter = {}) {
    this.#hub = hub;
    this.#store = store;
    this.#filter = queryOf(filter, FILTERS);
  }

  /**
   * If it fails, the mirror keeps the pages that came whole, and the next sync goes on from there.
   * @returns {Promise<{written: number, removed: number, held: number}>}
   */
  sync() {
    const synced = this.#lastSync.then(() => this.#catchUp());
    this.#lastSync = synced.catch(() => {});
    return synced;
  }

  /** Those that are held, but for any that was damaged, which the next sync mends. @returns {Promise<WordList[]>} */
  async lists() {
    return structuredClone(Object.values((await this.#open()).lists));
  }

  /** @param {string} code @returns {Promise<WordList>} */
  async getList(code) {
    return structuredClone(heldList(await this.#open(), code));
  }

  /** As `Hub.draw`. A filter that is left out is the mirror's own, but for `unchecked`. @param {Draw} [filters] @returns {Promise<Drawn>} */
  async draw(filters = {}) {
    const { unchecked: _, ...own } = this.#filter;
    const { count = "10", ...asked } = queryOf(filters, DRAW_FILTERS);
    const [copy, key] = [await this.#open(), JSON.stringify(asked)];
    if (this.#lastPool?.copy !== copy || this.#lastPool.key !== key) {
      // The hub chose the lists by this theme, and knows if its slug has changed.
      if (own.theme === copy.theme && !copy.bookmark.unconfirmed?.length) delete own.theme;
      const query = { ...own, ...asked };
      const codes = valuesOf(query, "lists").map((code) => code.toUpperCase());
      // One of the mirror's own lists may have been deleted.
      const lists = asked.lists
        ? codes.map((code) => heldList(copy, code))
        : Object.values(copy.lists).filter(({ code }) => !codes.length || codes.includes(code));
      this.#lastPool = { copy, key, pool: poolOf(lists, query) };
    }
    return drawFrom(this.#lastPool.pool, Number(count));
  }

  #open() {
    this.#copy ??= this.#store.load().then(intactPartOf, (error) => {
      this.#copy = undefined;
      throw error;
    });
    return this.#copy;
  }

  async #catchUp() {
    let copy = await this.#open();
    let [written, removed] = [0, 0];
    for await (const step of followFeed(this.#hub, this.#filter, copy.lists, copy.bookmark)) {
      const gone = step.removed.filter((code) => code in copy.lists);
      if (!step.changed.length && !gone.length && step.bookmark.cursor === copy.bookmark.cursor) continue;
      const { theme } = this.#filter;
      copy = { lists: { ...copy.lists }, digests: { ...copy.digests }, bookmark: step.bookmark, theme };
      for (const list of step.changed) {
        copy.lists[list.code] = list;
        copy.digests[list.code] = await storedDigestOf(list);
      }
      for (const code of gone) {
        delete copy.lists[code];
        delete copy.digests[code];
      }
      await this.#store.save(copy);
      this.#copy = Promise.resolve(copy);
      written += step.changed.length;
      removed += gone.length;
    }
    return { written, removed, held: Object.keys(copy.lists).length };
  }
}

/** @param {WordList | undefined} list */
const storedDigestOf = async (list) => (canVerify() ? sha256(JSON.stringify(list)) : "");

/** If any list is missing or damaged, the next sync starts over. @param {Copy | undefined} stored @returns {Promise<Copy>} */
async function intactPartOf(stored) {
  /** @type {Copy} */
  const copy = {
    lists: {},
    digests: {},
    bookmark: (stored?.digests && stored.bookmark) ?? START,
    theme: stored?.theme,
  };
  for (const [code, digest] of Object.entries(stored?.digests ?? {})) {
    const list = stored?.lists?.[code];
    if (list && digest === (await storedDigestOf(list)))
      [copy.lists[code], copy.digests[code]] = [list, digest];
    else copy.bookmark = START;
  }
  return copy;
}

/** @param {Copy} copy @param {string} code */
function heldList({ lists }, code) {
  const list = lists[code.toUpperCase()];
  if (!list)
    throw new SyncError(`This mirror holds no list ${code.toUpperCase()}. Check its filter, and sync it.`);
  return list;
}
