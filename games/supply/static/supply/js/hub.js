/** The hub's public API, as any other client would use it. */

import { page } from "/static/kit/js/page.js";

/** @typedef {{text: string, tier: number | null, age: number | null} & import("./selection.js").Extras & import("./selection.js").Checks} Word tier and age are null until graded */
/**
 * @typedef {object} Summary
 * @property {string} code
 * @property {string} title
 * @property {string} language
 * @property {string} author
 * @property {string | null} starter
 * @property {string} visibility
 * @property {number} min_age
 * @property {number} word_count
 * @property {number} [unchecked_count] missing from a list that was shelved before words were checked
 * @property {number[]} tier_counts
 */
/** @typedef {{text: string, reason: string}} Dropped an entry that the hub left out of a pasted list */
/** @typedef {Summary & {words: Word[], vouched?: string[]}} HubList */

/** games/supply/page.py @type {{starters: string[], urls: Record<"api" | "upload" | "login", string>}} */
export const hub = Reflect.get(page, "supply");

export const CODE = /^[0-9A-Z]{10}$/;

export class HubError extends Error {
  /** @param {number} status 0 when the hub could not be reached @param {string} [detail] */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

/** The options with which `fetch` sends JSON. @param {object} body */
export const posting = (body) => ({
  method: "POST",
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify(body),
});

/** @param {string} path @param {Record<string, string>} query @param {object} [body] */
async function ask(path, query, body) {
  if (!navigator.onLine) throw new HubError(0);
  let response;
  let answer;
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), body ? 15_000 : 60_000);
  try {
    response = await fetch(`${hub.urls.api}${path}/?${new URLSearchParams(query)}`, {
      signal: patience.signal,
      ...(body && posting(body)),
    });
    answer = await response.json();
  } catch {
    throw new HubError(0);
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new HubError(response.status, answer.detail);
  return answer;
}

/** @param {unknown} error the status of a failed request; anything else is a bug, and is thrown on */
export function statusOf(error) {
  if (error instanceof HubError) return error.status;
  throw error;
}

/** @param {Record<string, string>} query @returns {Promise<{results: Summary[], next: string | null}>} */
export const searchLists = (query) => ask("lists", query);

/** @param {string} code @returns {Promise<HubList>} */
export const fetchList = (code) => ask(`lists/${code}`, {});

/**
 * @param {Record<string, string>} query
 * @returns {Promise<{changed: HubList[], removed: string[], cursor: string, more: boolean, reset: boolean}>}
 */
export const syncPage = (query) => ask("sync", query);

/** @param {string} text @returns {Promise<{language: string, words: Word[], dropped: Dropped[]}>} */
export const inspect = (text) => ask("inspect", {}, { text });

/** Lists without their words. @param {string[]} codes */
export async function summariesOf(codes) {
  const lists = [];
  for (let cursor = "", more = codes.length > 0; more; ) {
    const answer = await syncPage({ lists: codes.join(), ...(cursor && { cursor }) });
    lists.push(...answer.changed);
    ({ cursor, more } = answer);
  }
  return lists;
}
