/** Finding lists on the hub. */

import { ADULT_AGE } from "/static/client/selection.js";
import { redraw } from "/static/kit/js/dom.js";
import { language } from "/static/kit/js/i18n.js";
import { api, CODE, statusOf } from "../hub.js";

/** @typedef {import("../hub.js").Summary} Summary */

const TYPING_PAUSE_MS = 300;
const LINK = /(?:\/lists\/|[?&]lists=)([\w,]+)/;

export const found = {
  query: "",
  /** @type {Summary[]} */
  lists: [],
  more: false,
  busy: false,
  failed: false,
  /** @type {Summary[]} */
  mine: [],
  /** @type {"" | "signed-in" | "signed-out" | "unreachable"} */
  account: "",
};

let timer = 0;

/** @param {string} query @param {number | null} youngest */
export function searchSoon(query, youngest) {
  found.query = query;
  clearTimeout(timer);
  // A lone consonant or vowel is half of a syllable that is still being typed.
  if (!/[ㄱ-ㆎ]$/.test(query)) timer = setTimeout(() => search(youngest).finally(redraw), TYPING_PAUSE_MS);
}

/** @param {number | null} youngest */
export async function search(youngest) {
  const { query } = found;
  found.busy = true;
  try {
    // The age filters word by word in play, so here it only decides whether adult lists are shown.
    const age = youngest === ADULT_AGE && { age: ADULT_AGE };
    const [named, { results, next }] = await Promise.all([
      byCode(query),
      LINK.test(query)
        ? { results: [], next: null }
        : api.search({ ...(query.trim() ? { q: query.trim() } : { language: language() }), ...age }),
    ]);
    if (query !== found.query) return;
    const others = results.filter(({ code }) => !named.some((list) => list.code === code));
    Object.assign(found, { lists: [...named, ...others], more: next !== null, failed: false });
  } catch (error) {
    statusOf(error);
    found.failed = true;
  }
  found.busy = false;
}

/** A code, or those in a link to a list or a game. @param {string} query */
async function byCode(query) {
  const linked = query.replace(/%2C/gi, ",").match(LINK)?.[1];
  const typed = (linked ?? query.replace(/[\s-]/g, "")).toUpperCase().split(",");
  // No code has these signs, and the hub refuses to look one up that does.
  const codes = typed.filter((code) => CODE.test(code) && !/[01ILO]/.test(code));
  return codes.length ? api.summaries(codes) : [];
}

export async function searchMine() {
  try {
    const mine = [];
    for await (const list of api.searchAll({ mine: true })) mine.push(list);
    Object.assign(found, { mine, account: "signed-in" });
  } catch (error) {
    Object.assign(found, { mine: [], account: statusOf(error) === 401 ? "signed-out" : "unreachable" });
  }
}
