/** The hub's lexicon as this phone holds it, for the fields that a list lacks. */

import { bare } from "/static/client/same-word.js";
import { TEEN_AGE } from "/static/client/selection.js";
import { memo } from "/static/kit/js/memo.js";
import { wholeStarters } from "./shelf.js";

/** @typedef {import("../hub.js").Word} Word */

/** @param {import("../hub.js").Summary} list */
export const isTheme = ({ starter }) => /^[^/]+\/(?!tier-|age-)[a-z]+$/.test(starter ?? "");

const senses = memo(
  () => [wholeStarters.value],
  () => {
    /** @type {Map<string, {theme: string, word: Word}[]>} */
    const byKey = new Map();
    for (const { code: theme, language, words } of Object.values(wholeStarters.value.lists)) {
      for (const word of words) {
        const key = `${language} ${bare(word.text)}`;
        byKey.set(key, [...(byKey.get(key) ?? []), { theme, word }]);
      }
    }
    return byKey;
  },
);

/** @param {string} text @param {string} language */
const sensesOf = (text, language) => senses().get(`${language.split("-")[0]} ${bare(text)}`) ?? [];

/**
 * Without those graded older: a game may deal one in the word's place.
 * @param {string[] | undefined} related @param {string} language @param {number | null} age
 */
export function relatedForAge(related, language, age) {
  const kept = related?.filter((text) => {
    const ages = sensesOf(text, language).map(({ word }) => word.age ?? 0);
    return age === null || !ages.length || Math.min(...ages) <= age;
  });
  return kept?.length ? kept : undefined;
}

/**
 * For each word of a list, the lexicon's entry in the sense of the theme that has the most of the list's words.
 * @param {{language?: string, starter?: string | null, words: Word[]}} list @param {number | null} youngest
 * @returns {(Word | undefined)[]}
 */
export function entriesFor({ language = "", starter, words }, youngest) {
  const oldest = youngest !== null && youngest < TEEN_AGE ? TEEN_AGE - 1 : Number.POSITIVE_INFINITY;
  const found = words.map(({ text, tier, age }) =>
    sensesOf(text, language).filter(({ word }) =>
      starter ? word.text === text && word.tier === tier && word.age === age : (word.age ?? 0) <= oldest,
    ),
  );
  /** @type {Record<string, number>} */
  const pull = {};
  for (const { theme } of found.flat()) pull[theme] = (pull[theme] ?? 0) + 1;
  return found
    .map((each) => each.sort((a, b) => pull[b.theme] - pull[a.theme])[0]?.word)
    .map((word) => word && { ...word, related: relatedForAge(word.related, language, youngest) });
}
