/** Draws from lists that are held, as the hub does from its own. */

import { valuesOf } from "./queries.js";
import { bare } from "./same-word.js";
import { ADULT_AGE, EXTRAS, OLDEST_ESTIMATE, select } from "./selection.js";

/** @import { Query } from "./queries.js" */
/** @import { Drawn, Entry, WordList } from "./shapes.js" */

/** @typedef {{served: Entry[], withheld: Entry[]}} Pool */

/** @param {WordList[]} lists those that `query` names, if it names any @param {Query} query @returns {Pool} */
export function poolOf(lists, query) {
  const named = "lists" in query;
  const oldest = Number(query.age ?? (named ? ADULT_AGE : OLDEST_ESTIMATE));
  /** @type {Map<string, Entry>} */
  const merged = new Map();
  for (const list of lists) {
    if (list.min_age >= ADULT_AGE && oldest < ADULT_AGE) continue;
    // A list's `min_age` is never below the age at which it was judged as a whole.
    if (!named && (!matches(list, query) || (list.judged_age ?? list.min_age) > oldest)) continue;
    for (const word of list.words) {
      const key = bare(word.text);
      const first = merged.get(key);
      merged.set(key, first ? cautious(first, word) : word);
    }
  }
  const audience = {
    age: oldest,
    tiers: valuesOf(query, "tier").map(Number),
    unchecked: "unchecked" in query,
  };
  return select([...merged.values()], audience);
}

/** @param {Pool} pool @param {number} count @returns {Drawn} */
export function drawFrom({ served, withheld }, count) {
  const [left, words] = [[...served], /** @type {Entry[]} */ ([])];
  while (left.length && words.length < count)
    words.push(...left.splice(Math.floor(Math.random() * left.length), 1));
  // Copies, so that a game that marks its words does not change the mirror.
  return { words: structuredClone(words), withheld: withheld.length };
}

/** pt matches pt-BR, and pt-BR matches pt. @param {WordList} list @param {Query} query */
function matches({ language, themes }, query) {
  const [tags, slugs] = ["language", "theme"].map((name) =>
    valuesOf(query, name).map((each) => each.toLowerCase()),
  );
  const own = language.toLowerCase();
  return (
    (!tags.length || tags.some((tag) => own === tag.split("-")[0] || `${own}-`.startsWith(`${tag}-`))) &&
    (!slugs.length || slugs.some((slug) => themes.includes(slug)))
  );
}

/**
 * The first tier holds, and the higher age and floor. A checked spelling replaces an unchecked one.
 * @param {Entry} first @param {Entry} other @returns {Entry}
 */
function cautious(first, other) {
  const [kept, second] = first.unchecked && !other.unchecked ? [other, first] : [first, other];
  const taken = EXTRAS.filter((name) => !kept[name] && second[name]);
  const unchecked = EXTRAS.filter((name) => (kept[name] ? kept : second).unchecked_fields?.includes(name));
  const floor = Math.max(first.floor ?? 0, other.floor ?? 0);
  return {
    ...kept,
    ...Object.fromEntries(taken.map((name) => [name, second[name]])),
    tier: first.tier,
    age: Math.max(first.age, other.age),
    ...(floor > 0 && { floor }),
    ...(unchecked.length > 0 && { unchecked_fields: unchecked }),
  };
}
