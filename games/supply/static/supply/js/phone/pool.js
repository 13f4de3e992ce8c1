/** Which words a set-up may play, and drawing them without replacement across evenings. */

import { language } from "/static/kit/js/i18n.js";
import { memo } from "/static/kit/js/memo.js";
import { Stored } from "/static/kit/js/storage.js";
import { LIBRARY } from "../choice.js";
import { bare } from "../same-word.js";
import { ADULT_AGE, select, TEEN_AGE } from "../selection.js";
import { vouched } from "../vouched.js";
import { pasted, pastedList } from "./pasted.js";
import { chosenWords } from "./setup.js";
import { shelf } from "./shelf.js";

/** @typedef {import("../choice.js").WordChoice} WordChoice */
/** @typedef {Partial<import("../hub.js").HubList & import("./pasted.js").Pasted> & {code: string, title: string, words: import("../hub.js").Word[]}} Source */
/** @typedef {import("../selection.js").Entry & {floor: number, unchecked: boolean} & {key: string, short: boolean, everyWord: boolean, named: boolean, graded: boolean}} Candidate */

const SHORT_LIST_WORDS = 100;
const REMEMBERED_WORDS = 50_000;

const seen = new Stored("seen", /** @type {string[]} */ ([]));

/** Stored keys may hold punctuation, which `bare` takes out. */
const seenKeys = memo(
  () => [seen.value],
  () => new Set(seen.value.map(bare)),
);

/** Keep words from coming up again, in any game. @param {string[]} texts */
export function remember(texts) {
  seen.set([...new Set([...seenKeys(), ...texts.map(bare)])].slice(-REMEMBERED_WORDS));
}

/** Let the current pool's words come up again, and no others. */
export function forgetPool() {
  const keys = new Set(playable(chosenWords()).map(({ key }) => key));
  seen.set([...seenKeys()].filter((key) => !keys.has(key)));
}

export const libraryLists = () =>
  Object.values(shelf.value.lists).filter(({ starter }) => starter?.startsWith(`${language()}/tier-`));

/** The lists that were chosen one by one. @param {WordChoice} chosen @returns {Source[]} */
export function namedLists({ lists }) {
  return lists.flatMap((code) => shelf.value.lists[code] ?? pastedList(code) ?? []);
}

/** Whether "Play every word" applies to a list. @param {Source} list */
export const isShortAndOwn = (list) => !list.starter && list.words.length <= SHORT_LIST_WORDS;

/** @param {WordChoice} chosen @param {Source} list @param {boolean} named @returns {Candidate[]} */
function entriesOf(chosen, list, named) {
  const graded = list.graded !== false;
  const short = list.words.length <= SHORT_LIST_WORDS;
  const everyWord = graded && chosen.everyWord && isShortAndOwn(list);
  const own = new Set(list.vouched);
  // Words that were stored without marks count as unchecked, and any of their ages may be a flag's floor.
  const marked = Boolean(list.starter || list.gradedAt) || list.unchecked_count !== undefined;
  return list.words.map(({ text, tier, age, floor, unchecked }) => ({
    key: bare(text),
    text,
    tier: tier ?? 0,
    age: age ?? 0,
    floor: (marked ? floor : age) ?? 0,
    unchecked: !marked || (Boolean(unchecked) && !own.has(text)),
    ...{ short, everyWord, named, graded },
  }));
}

/**
 * Where lists disagree, the higher age and floor hold. A check in either counts, and its spelling is the one shown.
 * @param {Candidate} first @param {Candidate} other @returns {Candidate}
 */
const cautious = (first, other) => ({
  ...((first.unchecked && !other.unchecked) || (!first.graded && other.graded) ? other : first),
  named: first.named,
  tier: first.tier || other.tier,
  age: Math.max(first.age, other.age),
  floor: Math.max(first.floor, other.floor),
  short: first.short || other.short,
  everyWord: first.everyWord || other.everyWord,
});

/** One entry a word. @param {WordChoice} chosen */
function candidates(chosen) {
  /** @type {Map<string, Candidate>} */
  const merged = new Map();
  const namedOnes = namedLists(chosen);
  for (const list of namedOnes.concat(chosen.lists.includes(LIBRARY) ? libraryLists() : [])) {
    const named = namedOnes.includes(list);
    if (list.refusal || ((list.min_age ?? 0) >= ADULT_AGE && !admitsAdult(chosen, named))) continue;
    for (const word of entriesOf(chosen, list, named)) {
      const first = merged.get(word.key);
      merged.set(word.key, first ? cautious(first, word) : word);
    }
  }
  return [...merged.values()];
}

/** @param {WordChoice} chosen @param {boolean} named */
const admitsAdult = ({ age }, named) => (age === null ? named : age >= ADULT_AGE);

/** @param {Candidate[]} words @param {WordChoice} chosen @param {Set<string>} ticked */
function selectAmong(words, { age, tiers }, ticked) {
  const graded = words.filter((word) => word.graded);
  const parts = [true, false].flatMap((named) =>
    [true, false].map((everyWord) => {
      const alike = graded.filter((word) => word.named === named && word.everyWord === everyWord);
      return select(alike, { age, tiers, named, everyWord, vouched: ticked });
    }),
  );
  // Nothing has screened an ungraded word, so teenagers too get it only once the host has read it.
  const ungraded = words.filter((word) => !word.graded);
  parts.push(select(ungraded, { age: age && age < ADULT_AGE ? TEEN_AGE - 1 : age, vouched: ticked }));
  return { served: parts.flatMap((part) => part.served), withheld: parts.flatMap((part) => part.withheld) };
}

const poolInputs = () => [chosenWords(), shelf.value, pasted.value, language()];
const chosenCandidates = memo(poolInputs, () => candidates(chosenWords()));

/** @param {WordChoice} chosen */
export const playable = (chosen) =>
  selectAmong(chosen === chosenWords() ? chosenCandidates() : candidates(chosen), chosen, vouched()).served;

/** Of the lists chosen by name: the words that need a tick, whether they have one or not, and how many the age keeps out. */
export const leftOut = memo(poolInputs, () => {
  const words = chosenCandidates().filter(({ named }) => named);
  const { served, withheld } = selectAmong(words, chosenWords(), new Set());
  const atAnyAge = selectAmong(words, { ...chosenWords(), age: ADULT_AGE }, new Set()).served;
  return {
    unchecked: withheld.map(({ text }) => text),
    tooOld: atAnyAge.length - served.length - withheld.length,
  };
});

/** The playable words that this phone has not shown yet. @param {WordChoice} [chosen] */
export const fresh = (chosen = chosenWords()) => playable(chosen).filter(({ key }) => !seenKeys().has(key));

export const freshTotal = memo(
  () => [...poolInputs(), seen.value, vouched()],
  () => fresh().length,
);
