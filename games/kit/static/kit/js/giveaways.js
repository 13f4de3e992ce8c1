/** Keeps a word out of what is said about it: games/kit/giveaways.py, for a phone that is offline. */

/** @typedef {{text: string, category?: string, aliases?: string[]}} Entry */

export const LETTER = /[^\p{P}\p{Z}\p{M}]\p{M}*/gu;
const GAP = "___";
const DENSE = /^[\p{Script=Hangul}\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;
const EDGE = "[^\\p{L}\\p{N}]";

/** @param {string} text @returns {string[]} */
export const lettersOf = (text) => text.match(LETTER) ?? [];

/** @param {string} text */
export const withoutAside = (text) => text.replace(/ ?\([^()]*\)/g, "").trim() || text;

/** Nothing, if it names the word. @param {Entry} word */
export function categoryOf(word) {
  const { category = "" } = word;
  return masked(category, word) === category ? category : "";
}

/** @param {string} text */
const runOf = (text) => text.replace(/[\p{P}\p{Z}]/gu, "").toLowerCase();

/** With the plurals that do not contain their singular. @param {string} name */
const formsOf = (name) => [name, name.replace(/y$/, "ies"), name.replace(/fe?$/, "ves")];

/** With a gap wherever it names the word. @param {string} line @param {Entry} word */
export function masked(line, { text, aliases = [] }) {
  const names = [...new Set([text, withoutAside(text), ...aliases].flatMap(formsOf))];
  let left = line;
  for (const name of names.sort((a, b) => b.length - a.length)) {
    const own = lettersOf(name);
    // Most lines name nothing, and a pattern for each of a library's words would take seconds to compile.
    if (!runOf(left).includes(runOf(name))) continue;
    const spelled = (own.length ? own : [name])
      .map((letter) => letter.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"))
      .join("[\\p{P}\\p{Z}]?");
    const alone = `(^|${EDGE})${spelled}(?=(?:e?s|[이가은는을를의에와과도로])?(?:${EDGE}|$))`;
    const isLong = own.length >= (DENSE.test(name) ? 2 : 4);
    left = left.replace(new RegExp(isLong ? `()${spelled}` : alone, "giu"), `$1${GAP}`);
  }
  return lettersOf(left.replace(/___e?s/g, "")).length ? left : "";
}
