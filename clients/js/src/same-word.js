/** When two texts are one word, by the hub's own rule. One table tests both. */

const SPACING = /[\p{White_Space}\p{Pd}.,:;!?'’"“”_~]+/gu;

/** Scripts have no case folding. A trip through capitals equals it, but for ı, ß and the final sigma. @param {string} text */
const fold = (text) =>
  text
    .toLowerCase()
    .replace(/[^ıß]+/g, (run) => run.toUpperCase().toLowerCase())
    .replaceAll("ς", "σ")
    .normalize("NFC");

/** The form in which "ice cream", "Ice-cream!" and "icecream" are equal. @param {string} text */
export function bare(text) {
  const folded = fold(text);
  return folded.replace(SPACING, "") || folded;
}
