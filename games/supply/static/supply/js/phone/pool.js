/** Which words a set-up may play, and drawing them without replacement across evenings. */

import { bare } from "/static/client/same-word.js";
import { ADULT_AGE, select, TEEN_AGE, wording } from "/static/client/selection.js";
import { language } from "/static/kit/js/i18n.js";
import { memo } from "/static/kit/js/memo.js";
import { Stored } from "/static/kit/js/storage.js";
import { LIBRARY } from "../choice.js";
import { vouched } from "../vouched.js";
import { entriesFor, relatedForAge } from "./lexicon.js";
import { pasted, pastedList } from "./pasted.js";
import { chosenWords, fieldsInUse } from "./setup.js";
import { shelf, wholeStarters } from "./shelf.js";

/** @typedef {import("../choice.js").WordChoice} WordChoice */
/** @typedef {import("/static/client/selection.js").Extras} Extras */
/** @typedef {Partial<import("../hub.js").HubList & import("./pasted.js").Pasted> & {code: string, title: string, words: import("../hub.js").Word[]}} Source */
/** @typedef {import("/static/client/selection.js").Entry & {floor: number, unchecked: boolean} & {key: string, language: string, short: boolean, everyWord: boolean, named: boolean, graded: boolean, sealed: boolean, spare?: Extras, filled?: string[]}} Candidate `spare` are the lexicon's fields */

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

/** Those that the game uses. @param {Extras | undefined} word @returns {Extras} */
const fieldsOf = (word) =>
  Object.fromEntries(fieldsInUse.filter((name) => word?.[name]).map((name) => [name, word?.[name]]));

/** After selecting, since a host vouches for a word with all its fields. @param {Candidate} word @param {number | null} age */
function withRelatedForAge(word, age) {
  if (!word.related || word.everyWord) return word;
  const { related, ...rest } = word;
  const kept = relatedForAge(related, word.language, age);
  return kept ? { ...rest, related: kept } : rest;
}

/** After selecting, so that the lexicon stands in for a field that a child does not get. @param {Candidate} word */
function filledIn(word) {
  const filled = fieldsInUse.filter((name) => !word[name] && word.spare?.[name]);
  return filled.length ? { ...word.spare, ...word, filled } : word;
}

/** @param {WordChoice} chosen @param {Source} list @param {boolean} named @returns {Candidate[]} */
function entriesOf(chosen, list, named) {
  const graded = list.graded !== false;
  const short = list.words.length <= SHORT_LIST_WORDS;
  const everyWord = graded && chosen.everyWord && isShortAndOwn(list);
  const own = new Set(list.vouched);
  // Words that were stored without marks count as unchecked, and any of their ages may be a flag's floor.
  const marked = Boolean(list.starter || list.gradedAt) || list.unchecked_count !== undefined;
  const known = fieldsInUse.length ? entriesFor(list, chosen.age) : [];
  /** @param {number} place */
  const fieldsAt = (place) => {
    if (list.starter) return fieldsOf(known[place] ?? list.words[place]);
    const word = list.words[place];
    const unchecked = fieldsInUse.filter((name) => word.unchecked_fields?.includes(name));
    const isWaiting = unchecked.length > 0 && !own.has(word.text);
    return {
      ...fieldsOf(word),
      ...(isWaiting && { unchecked_fields: unchecked }),
      spare: fieldsOf(known[place]),
    };
  };
  return list.words.map(({ text, tier, age, floor, unchecked }, place) => ({
    ...(fieldsInUse.length > 0 && fieldsAt(place)),
    key: bare(text),
    text,
    language: list.language ?? "",
    tier: tier ?? 0,
    age: age ?? 0,
    floor: (marked ? floor : age) ?? 0,
    unchecked: !marked || (Boolean(unchecked) && !own.has(text)),
    ...{ short, everyWord, named, graded, sealed: Boolean(list.sealed) },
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
  return {
    served: parts.flatMap((part) => part.served).map((word) => filledIn(withRelatedForAge(word, age))),
    withheld: parts.flatMap((part) => part.withheld),
    trimmed: parts.flatMap((part) => part.trimmed),
  };
}

const poolInputs = () => [chosenWords(), shelf.value, wholeStarters.value, pasted.value, language()];
const chosenCandidates = memo(poolInputs, () => candidates(chosenWords()));

/** @param {WordChoice} chosen */
export const playable = (chosen) =>
  selectAmong(chosen === chosenWords() ? chosenCandidates() : candidates(chosen), chosen, vouched()).served;

/** Of the lists chosen by name: the words that need a tick, whether they have one or not, and how many the age and the levels keep out. */
export const leftOut = memo(poolInputs, () => {
  const words = chosenCandidates().filter(({ named }) => named);
  const { served, withheld, trimmed } = selectAmong(words, chosenWords(), new Set());
  const atAnyAge = selectAmong(words, { ...chosenWords(), age: ADULT_AGE }, new Set()).served;
  return {
    unchecked: withheld.filter(({ sealed }) => !sealed).map(wording),
    sealed: withheld.filter(({ sealed }) => sealed).length,
    trimmed: trimmed.map(wording),
    tooOld: atAnyAge.length - served.length - withheld.length,
    otherLevels: words.length - atAnyAge.length,
    total: words.length,
  };
});

/** Of the lists chosen by name: how many words may be played, and how many of those have come up. */
export const namedCounts = memo(
  () => [...poolInputs(), seen.value, vouched()],
  () => {
    const words = playable(chosenWords()).filter(({ named }) => named);
    return { fitting: words.length, played: words.filter(({ key }) => seenKeys().has(key)).length };
  },
);

/** Whether "Play every word" would add any word, at once or after a tick. */
export const everyWordHelps = memo(poolInputs, () => {
  /** @param {WordChoice} chosen */
  const reach = (chosen) => {
    const { served, withheld } = selectAmong(candidates(chosen), chosen, new Set());
    return served.length + withheld.length;
  };
  return reach({ ...chosenWords(), everyWord: true }) > reach(chosenWords());
});

/** By field, how many playable words have it from the lexicon. */
export const filledCounts = memo(
  () => [...poolInputs(), vouched()],
  () => {
    const filled = fieldsInUse.length ? playable(chosenWords()).flatMap((word) => word.filled ?? []) : [];
    return Object.fromEntries(
      fieldsInUse.map((name) => [name, filled.filter((each) => each === name).length]),
    );
  },
);

/** By field, how many playable words lack it even so. */
export const lackingCounts = memo(
  () => [...poolInputs(), vouched()],
  () => {
    const words = playable(chosenWords());
    return Object.fromEntries(fieldsInUse.map((name) => [name, words.filter((word) => !word[name]).length]));
  },
);

/** The playable words that this phone has not shown yet. @param {WordChoice} [chosen] */
export const fresh = (chosen = chosenWords()) => playable(chosen).filter(({ key }) => !seenKeys().has(key));

export const freshTotal = memo(
  () => [...poolInputs(), seen.value, vouched()],
  () => fresh().length,
);
