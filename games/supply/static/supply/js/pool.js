/** Which words a set-up may play, and drawing them without replacement across evenings. */

import { language } from "../../kit/js/i18n.js";
import { memo } from "../../kit/js/memo.js";
import { sample } from "../../kit/js/random.js";
import { Stored } from "../../kit/js/storage.js";
import { ADULT_AGE, LIBRARY, setup } from "../../magic_word/js/phone/game/settings.js";
import { fold, pasted, pastedList } from "./pasted.js";
import { select, TEEN_AGE } from "./selection.js";
import { shelf } from "./shelf.js";
import { vouched } from "./vouched.js";

/** @typedef {import("../../magic_word/js/phone/game/settings.js").Setup} Setup */
/** @typedef {Partial<import("./hub.js").HubList & import("./pasted.js").Pasted> & {code: string, title: string, words: import("./hub.js").Word[]}} Source */
/** @typedef {Required<import("./selection.js").Entry> & {key: string, short: boolean, everyWord: boolean, named: boolean, graded: boolean}} Candidate */
/** @typedef {{text: string, short: boolean}} Drawn */

export const SHORT_LIST_WORDS = 100;
const REMEMBERED_WORDS = 50_000;

const seen = new Stored("seen", /** @type {string[]} */ ([]));

/** @param {string[]} texts */
export function remember(texts) {
  seen.set([...new Set([...seen.value, ...texts.map(fold)])].slice(-REMEMBERED_WORDS));
}

/** Let the current pool's words come up again, and no others. */
export function forgetPool() {
  const keys = new Set(playable(setup.value).map(({ key }) => key));
  seen.set(seen.value.filter((key) => !keys.has(key)));
}

export const libraryLists = () =>
  Object.values(shelf.value.lists).filter(({ starter }) => starter?.startsWith(`${language()}/tier-`));

/** The lists that were chosen one by one. @param {Setup} chosen @returns {Source[]} */
export function namedLists({ lists }) {
  return lists.flatMap((code) => shelf.value.lists[code] ?? pastedList(code) ?? []);
}

/** Whether "Play every word" applies to a list. @param {Source} list */
export const isShortAndOwn = (list) => !list.starter && list.words.length <= SHORT_LIST_WORDS;

/** @param {Setup} chosen @param {Source} list @param {boolean} named @returns {Candidate[]} */
function entriesOf(chosen, list, named) {
  const graded = list.graded !== false;
  const short = list.words.length <= SHORT_LIST_WORDS;
  const everyWord = graded && chosen.everyWord && isShortAndOwn(list);
  const own = new Set(list.vouched);
  // Words that were stored without marks count as unchecked, and any of their ages may be a flag's floor.
  const marked = Boolean(list.starter || list.gradedAt) || list.unchecked_count !== undefined;
  return list.words.map(({ text, tier, age, floor, unchecked }) => ({
    key: fold(text),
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

/** One entry a word. @param {Setup} chosen */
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

/** @param {Setup} chosen @param {boolean} named */
const admitsAdult = ({ age }, named) => (age === null ? named : age >= ADULT_AGE);

/** @param {Candidate[]} words @param {Setup} chosen @param {Set<string>} ticked */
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

const poolInputs = () => [setup.value, shelf.value, pasted.value, language()];
const chosenCandidates = memo(poolInputs, () => candidates(setup.value));

/** @param {Setup} chosen */
export const playable = (chosen) =>
  selectAmong(chosen === setup.value ? chosenCandidates() : candidates(chosen), chosen, vouched()).served;

/** Of the lists chosen by name: the words that need a tick, whether they have one or not, and how many the age keeps out. */
export const leftOut = memo(poolInputs, () => {
  const words = chosenCandidates().filter(({ named }) => named);
  const { served, withheld } = selectAmong(words, setup.value, new Set());
  const atAnyAge = selectAmong(words, { ...setup.value, age: ADULT_AGE }, new Set()).served;
  return {
    unchecked: withheld.map(({ text }) => text),
    tooOld: atAnyAge.length - served.length - withheld.length,
  };
});

/** The playable words that this phone has not shown yet. @param {Setup} chosen */
export function fresh(chosen) {
  const used = new Set(seen.value);
  return playable(chosen).filter(({ key }) => !used.has(key));
}

export const freshTotal = memo(
  () => [...poolInputs(), seen.value, vouched()],
  () => fresh(setup.value).length,
);

/**
 * Two offers' worth of words for an ordinary Mayor, and of easier ones for a sighted Mayor: the easiest of a
 * larger handful that reaches one tier further down.
 */
export function drawSupply() {
  const { tiers, numbers } = setup.value;
  const wanted = 2 * numbers.offer;
  const handful = sample(fresh({ ...setup.value, tiers: [...tiers, Math.min(...tiers) - 1] }), 4 * wanted);
  const easiest = handful.sort((a, b) => a.tier - b.tier || a.age - b.age).slice(0, wanted);
  /** @param {Candidate[]} words @returns {Drawn[]} */
  const drawn = (words) => words.map(({ text, short }) => ({ text, short }));
  return { usual: drawn(sample(fresh(setup.value), wanted)), easier: drawn(sample(easiest)) };
}
