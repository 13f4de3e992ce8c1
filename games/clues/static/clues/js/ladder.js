/** A word's clues: rules/ladder.py, for a phone that is offline. One table tests both. */

import { categoryOf, LETTER, lettersOf, masked, withoutAside } from "/static/kit/js/giveaways.js";

/** @typedef {"category" | "hint" | "length" | "jumble" | "initials" | "emoji" | "letters"} Kind */
/** @typedef {{kind: Kind, text: string}} Clue */
/** @typedef {{text: string, hint?: string, category?: string, emoji?: string, aliases?: string[]}} Entry */
/** @typedef {"meaning" | "letters"} Order */

/** @type {Record<Order, Kind[]>} */
const ORDERS = {
  meaning: ["category", "hint", "length", "jumble", "initials", "emoji", "letters"],
  letters: ["initials", "category", "jumble", "hint", "emoji", "letters"],
};
const MOST_CLUES = 5;
export const BLANK = "_";

const INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
const FINALS = " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";

/** @param {number} shown how many clues are on show @param {boolean} again whether the word has come back */
export const pointsFor = (shown, again) => (100 - 20 * (shown - 1)) / (again ? 2 : 1);

/** @param {Entry} word @param {Order} order @returns {Clue[]} */
export function ladder(word, order) {
  const text = withoutAside(word.text);
  const names = [word.text, text, ...(word.aliases ?? [])];
  const hint = masked(word.hint ?? "", word);
  const length = lettersOf(text).length ? text.replace(LETTER, BLANK) : BLANK.repeat(text.length);
  const [initials, more] = [false, true].map((more) =>
    text
      .split(" ")
      .map((part) => uncovered(part, more))
      .join(" "),
  );
  const texts = {
    category: categoryOf(word),
    hint,
    length,
    jumble: hint ? "" : jumbled(text),
    initials: initials === text ? "" : initials,
    emoji: !word.emoji || names.includes(word.emoji) ? "" : word.emoji,
    letters: [text, initials].includes(more) ? "" : more,
  };
  const clues = ORDERS[order].filter((kind) => texts[kind]).map((kind) => ({ kind, text: texts[kind] }));
  return clues.length ? clues.slice(0, MOST_CLUES) : [{ kind: "length", text: length }];
}

/** @param {string} syllable */
function jamoOf(syllable) {
  const at = syllable.charCodeAt(0) - "가".charCodeAt(0);
  return INITIALS[Math.floor(at / 588)] + VOWELS[Math.floor(at / 28) % 21] + FINALS[at % 28];
}

/** @param {string} part @param {boolean} more */
function uncovered(part, more) {
  let place = -1;
  return part.replace(LETTER, (letter) => {
    place++;
    if (/^[가-힣]/.test(letter)) return more && place % 2 ? letter : jamoOf(letter)[0];
    return place === 0 || (more && place % 2 === 0) ? letter : BLANK;
  });
}

/** @param {string} text */
function jumbled(text) {
  const own = lettersOf(
    text
      .toLowerCase()
      .normalize("NFC")
      .replace(/[가-힣]/g, jamoOf),
  );
  const orders = [[...own].sort(), [...own].sort().reverse()].map((each) => each.join(" "));
  return orders.find((each) => each !== own.join(" ")) ?? "";
}
