/** Whether a typed guess is right: rules/answers.py, for a phone that is offline. One table tests both. */

const SLIP_LENGTHS = [5, 10];
const HANGUL_SLIP_LENGTHS = [7, 14];
const SHORTEST_SINGULAR = 3;

/** games/kit/spelling.py. A trip through capitals stands in for case folding. @param {string} text */
const plain = (text) =>
  text
    .toLowerCase()
    .replace(/[^ı]+/g, (run) => run.toUpperCase().toLowerCase())
    .replaceAll("ς", "σ")
    .normalize("NFKD")
    .replace(/([\p{Script=Latin}\p{Script=Arabic}\p{Script=Hebrew}])\p{Mn}+/gu, "$1")
    .replace(/[^\p{L}\p{N}\p{M}\p{So}]+/gu, " ")
    .trim();

const POLITE_ENDINGS = ["요", "이요", "예요", "이에요", "입니다"].map(plain);
const [SAID, ALIKE] = ["ㅐㅒㅙㅞ", "ㅔㅖㅚㅚ"].map(plain);

/** @param {string} text */
export const key = (text) => plain(text).replaceAll(" ", "") || text.trim();

/** @param {string[]} texts */
const spellings = (texts) =>
  texts
    .flatMap((text) => [text, text.replace(/\([^()]*\)/g, " ")])
    .flatMap((form) => [form, plain(form).replace(/^(?:the|an?) /, "")])
    .map(key)
    .filter(Boolean);

/**
 * @param {string} guess @param {string[]} answers the word and its aliases
 * @param {() => Set<string>} [otherWords] keys; to type one of them is no slip
 */
export function isRight(guess, answers, otherWords = () => new Set()) {
  const [typed, wanted] = [[guess], answers].map(spellings);
  if (typed.some((each) => wanted.includes(each))) return true;
  const near = typed.some((each) => wanted.some((answer) => isNear(each, answer)));
  return near && !typed.some((each) => otherWords().has(each));
}

/** @param {string} typed @param {string} answer */
function isNear(typed, answer) {
  const [ours, theirs] = [typed, answer].map((text) =>
    [...text].map((letter) => ALIKE[SAID.indexOf(letter)] ?? letter),
  );
  if (ours[0] !== theirs[0] || typed.replace(/\P{N}/gu, "") !== answer.replace(/\P{N}/gu, "")) return false;
  if (isPlural(typed, answer) || isPlural(answer, typed)) return true;
  if (POLITE_ENDINGS.some((ending) => typed === answer + ending)) return true;
  const lengths = /^[\u1100-\u11ff]/.test(answer) ? HANGUL_SLIP_LENGTHS : SLIP_LENGTHS;
  return slips(ours, theirs) <= lengths.filter((length) => theirs.length >= length).length;
}

/** @param {string} many @param {string} one */
const isPlural = (many, one) =>
  one.length >= SHORTEST_SINGULAR &&
  [`${one}s`, `${one}es`, one.endsWith("y") && `${one.slice(0, -1)}ies`].includes(many);

/** Letters added, dropped, changed or swapped with a neighbour. @param {string[]} a @param {string[]} b */
function slips(a, b) {
  const rows = [[...Array(b.length + 1).keys()]];
  for (let i = 1; i <= a.length; i++) {
    rows[i] = [i];
    for (let j = 1; j <= b.length; j++) {
      const changed = rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]);
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const swapped = isSwap ? rows[i - 2][j - 2] + 1 : changed;
      rows[i][j] = Math.min(rows[i - 1][j] + 1, rows[i][j - 1] + 1, changed, swapped);
    }
  }
  return rows[a.length][b.length];
}
