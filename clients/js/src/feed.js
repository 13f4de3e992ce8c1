/** Reads the hub's feed of changes, and checks what it sends. */

import { canVerify, digestOf, hashOf } from "./digests.js";
import { NOT_A_HUB, SyncError } from "./errors.js";
import { CODE } from "./hub.js";
import { FILTERS, queryOf } from "./queries.js";

/** @import { Hub } from "./hub.js" */
/** @import { Entry, Filter, WordList } from "./shapes.js" */
/**
 * @typedef {object} Bookmark how far a sync has come. Once it has finished, `{cursor}` says all
 * @property {string} cursor
 * @property {string} [settled] the cursor of the last finished sync
 * @property {string[]} [unconfirmed] held from before a reset and not sent since: removed at the feed's end
 */
/** @typedef {{changed: WordList[], removed: string[], bookmark: Bookmark}} Step */
/** @typedef {WordList & {difference?: (Entry | [number, number])[], digest?: string}} Sent */
/** @typedef {{changed: Sent[], removed: string[], cursor: string, more: boolean, reset: boolean}} Page */

/**
 * The changes since `bookmark`, a page at a time, for a program that stores lists in its own way.
 * Each list is whole and checked. Save a step's lists and its bookmark together.
 * @param {Hub} hub @param {Filter & {extras?: "omit"}} filter
 * @param {Record<string, WordList>} held by code, what this filter has brought so far
 * @param {Bookmark} [bookmark] @returns {AsyncGenerator<Step>}
 */
export async function* followFeed(hub, filter, held, bookmark = { cursor: "" }) {
  const query = { ...queryOf(filter, [...FILTERS, "extras"]), include: "words", judged_age: "include" };
  const lists = new Map(Object.entries(held));
  let { cursor, settled = cursor, unconfirmed = [] } = bookmark;
  for (let more = true; more; ) {
    const page = await readPage(hub, { ...query, ...(cursor && { cursor }) }, settled, lists);
    if (page.reset || !cursor) [settled, unconfirmed] = ["", [...lists.keys()]];
    ({ cursor, more } = page);
    const mentioned = new Set([...page.changed.map(({ code }) => code), ...page.removed]);
    unconfirmed = unconfirmed.filter((code) => !mentioned.has(code));
    const removed = [...page.removed, ...(more ? [] : unconfirmed)];
    for (const list of page.changed) lists.set(list.code, list);
    for (const code of removed) lists.delete(code);
    yield { changed: page.changed, removed, bookmark: more ? { cursor, settled, unconfirmed } : { cursor } };
  }
}

/**
 * @param {Hub} hub @param {Record<string, string>} query @param {string} settled
 * @param {Map<string, WordList>} held @returns {Promise<Page>}
 */
async function readPage(hub, query, settled, held) {
  const from = canVerify() && settled;
  /** @type {Page} */
  const page = await hub.get("sync/", { ...query, ...(from && { difference_from: from }) });
  if (!Array.isArray(page.changed) || !Array.isArray(page.removed) || !page.cursor)
    throw new SyncError(NOT_A_HUB);
  for (const list of page.changed) {
    if (from && list.difference && !(await applyDifference(list, held.get(list.code))))
      return readPage(hub, query, "", held);
    if (!Array.isArray(list.words)) throw new SyncError(NOT_A_HUB);
    if (!CODE.test(list.code)) throw new SyncError(`${list.code} is not a list code.`);
    if (canVerify() && list.hash !== (await hashOf(list.words)))
      throw new SyncError(`The words of list ${list.code} do not match their hash. Sync again.`);
  }
  return page;
}

/** Says whether it fitted the words that are held. @param {Sent} list @param {WordList | undefined} before */
async function applyDifference(list, before) {
  const { difference = [], digest } = list;
  list.words = difference.flatMap((part) =>
    Array.isArray(part) ? (before?.words.slice(part[0], part[0] + part[1]) ?? []) : part,
  );
  delete list.difference;
  delete list.digest;
  return digest === (await digestOf(list.words));
}
