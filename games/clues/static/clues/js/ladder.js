/** A word's clues: rules/ladder.py, for a phone that is offline. One table tests both. */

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
const GAP = "___";

const LETTER = /[^\p{P}\p{Z}\p{M}]\p{M}*/gu;
const DENSE = /^[\p{Script=Hangul}\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;
const EDGE = "[^\\p{L}\\p{N}]";
const INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
const FINALS = " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";

/** @param {number} shown how many clues are on show @param {boolean} again whether the word has come back */
export const pointsFor = (shown, again) => (100 - 20 * (shown - 1)) / (again ? 2 : 1);

/** @param {string} text @returns {string[]} */
const lettersOf = (text) => text.match(LETTER) ?? [];

/** @param {Entry} word @param {Order} order @returns {Clue[]} */
export function ladder(word, order) {
  const text = word.text.replace(/ ?\([^()]*\)/g, "").trim() || word.text;
  const names = [word.text, text, ...(word.aliases ?? [])];
  const hint = masked(word.hint ?? "", names);
  const length = lettersOf(text).length ? text.replace(LETTER, BLANK) : BLANK.repeat(text.length);
  const [initials, more] = [false, true].map((more) =>
    text
      .split(" ")
      .map((part) => uncovered(part, more))
      .join(" "),
  );
  const texts = {
    category: masked(word.category ?? "", names),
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

/** @param {string} line @param {string[]} names */
function masked(line, names) {
  let left = line;
  for (const name of [...names].sort((a, b) => b.length - a.length)) {
    const own = lettersOf(name);
    const spelled = (own.length ? own : [name])
      .map((letter) => letter.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"))
      .join("[\\p{P}\\p{Z}]?");
    const alone = `(^|${EDGE})${spelled}(?=(?:e?s|[이가은는을를의에와과도로])?(?:${EDGE}|$))`;
    const isLong = own.length >= (DENSE.test(name) ? 2 : 4);
    left = left.replace(new RegExp(isLong ? `()${spelled}` : alone, "giu"), `$1${GAP}`);
  }
  return lettersOf(left.replace(/___e?s/g, "")).length ? left : "";
}
