/** Keeps the shelf current: every starter list, and each list that this table has added. */

import { followFeed } from "/static/client/feed.js";
import { redraw } from "/static/kit/js/dom.js";
import { language } from "/static/kit/js/i18n.js";
import { api, CODE, hub, statusOf } from "../hub.js";
import { found } from "../picker/search.js";
import { isTheme } from "./lexicon.js";
import { namedLists } from "./pool.js";
import { chosenWords, fieldsInUse, unchoose } from "./setup.js";
import { shelf, wholeStarters } from "./shelf.js";

export const sync = {
  pending: 0,
  /** A phone with one bar of signal says that it is online. */
  unreachable: false,
  /** Titles, or failing that codes, of chosen lists that the hub no longer serves. @type {string[]} */
  gone: [],
};

/** @type {Promise<unknown>} */
let queue = shelf
  .load()
  .then(() => (fieldsInUse.length ? wholeStarters.load() : undefined))
  .then(redraw);

/** A hub that is out of reach leaves the shelf as it is. */
export function refresh() {
  sync.pending++;
  queue = queue
    .then(refreshAll)
    .then(
      () => false,
      (error) => statusOf(error) === 0,
    )
    .then((unreachable) => Object.assign(sync, { unreachable }))
    .catch(reportError)
    .finally(() => {
      sync.pending--;
      redraw();
    });
  return queue;
}

/** Chosen lists that are not on this phone yet. */
export const missingCodes = () =>
  chosenWords().lists.filter((code) => CODE.test(code) && !shelf.value.lists[code]);

async function refreshAll() {
  await restockFromFeed(shelf, "starter", hub.starters, { extras: "omit" });
  redraw();
  const added = Object.values(shelf.value.lists).filter(({ code }) => !hub.starters.includes(code));
  await restockFromFeed(
    shelf,
    "added",
    added.filter(({ own }) => !own).map(({ code }) => code),
  );
  // The feed does not know who asks, so only a list's own address tells an owner which words they wrote.
  const personal = Object.values(shelf.value.lists).filter(
    (list) => !hub.starters.includes(list.code) && (list.own || list.unchecked_count !== 0),
  );
  for (const code of [...missingCodes(), ...personal.map((list) => list.code)]) await fetchOne(code);
  if (fieldsInUse.length) await fetchWholeStarters();
}

/** The themes hold every entry of the lexicon. One language is enough, unless a chosen list is in the other. */
async function fetchWholeStarters() {
  const spoken = [language(), ...namedLists(chosenWords()).map((list) => list.language?.split("-")[0])];
  for (const code of new Set(spoken)) {
    const themes = Object.values(shelf.value.lists).filter((list) => isTheme(list) && list.language === code);
    await restockFromFeed(wholeStarters, `themes ${code}`, themes.map((list) => list.code).sort());
  }
}

/**
 * Stores the news only once it is all in, so that no game starts on half of the library.
 * @param {typeof shelf} rack @param {string} feed @param {string[]} codes @param {{extras?: "omit"}} [options]
 */
async function restockFromFeed(rack, feed, codes, options = {}) {
  if (!codes.length) return;
  const before = rack.value.cursors[feed] ?? "";
  const held = Object.fromEntries(Object.entries(rack.value.lists).filter(([code]) => codes.includes(code)));
  /** The last word on each list; null is a removal. @type {Map<string, import("../hub.js").HubList | null>} */
  const news = new Map();
  let cursor = before;
  for await (const step of followFeed(api, { lists: codes, ...options }, held, { cursor })) {
    for (const code of step.removed) news.set(code, null);
    for (const list of step.changed) news.set(list.code, list);
    ({ cursor } = step.bookmark);
  }
  if (cursor === before) return;
  const removed = [...news.keys()].filter((code) => !news.get(code));
  dropFromSetup(removed);
  await rack.restock(
    [...news.values()].filter((list) => list !== null),
    removed,
    { [feed]: cursor },
  );
}

/** @param {string} code */
async function fetchOne(code) {
  try {
    const list = await api.getList(code);
    const isOwner =
      list.visibility === "private" || "vouched" in list || found.mine.some((mine) => mine.code === code);
    const own = isOwner || shelf.value.lists[code]?.own;
    await shelf.restock([{ ...list, own }], []);
  } catch (error) {
    if (statusOf(error) !== 404) throw error;
    dropFromSetup([code]);
    await shelf.restock([], [code]);
  }
}

/** @param {string[]} codes */
function dropFromSetup(codes) {
  const gone = chosenWords().lists.filter((code) => codes.includes(code));
  if (!gone.length) return;
  sync.gone.push(...gone.map((code) => shelf.value.lists[code]?.title ?? code));
  unchoose(gone);
}
