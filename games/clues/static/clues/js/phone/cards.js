/** Draws a quiz's words and makes their cards, as room/cards.py does for a room. */

import { language } from "/static/kit/js/i18n.js";
import { memo } from "/static/kit/js/memo.js";
import { sample } from "/static/kit/js/random.js";
import { pasted } from "/static/supply/js/phone/pasted.js";
import { forgetPool, fresh, namedLists, playable } from "/static/supply/js/phone/pool.js";
import { shelf, wholeStarters } from "/static/supply/js/phone/shelf.js";
import { vouched } from "/static/supply/js/vouched.js";
import { isRight, key } from "../answers.js";
import { ladder } from "../ladder.js";
import { record, setup } from "./stored.js";

/** @typedef {import("/static/supply/js/phone/pool.js").Candidate} Candidate */

const OPTIONS = 4;

export const pool = memo(
  () => [setup.value, shelf.value, wholeStarters.value, pasted.value, vouched(), language()],
  () => playable(setup.value),
);

/** The missed words that today's lists and age allow. */
export function due() {
  const missed = new Set(record.value.missed);
  return missed.size ? pool().filter((word) => missed.has(word.key)) : [];
}

/** Missed words fill up to half of a quiz. @returns {import("./quiz.js").Card[]} */
export function deal() {
  const { count, order, answering } = setup.value;
  const drawn = sample(due(), Math.ceil(count / 2));
  const topUp = () => {
    const others = fresh().filter((word) => drawn.every((each) => each.key !== word.key));
    drawn.push(...sample(others, count - drawn.length));
  };
  topUp();
  if (drawn.length < count) {
    // A list that has been played through begins again by itself, because practice is what it is for.
    forgetPool();
    topUp();
  }
  return sample(drawn).map((word) => {
    const { text, hint, emoji, aliases } = word;
    const options = answering === "pick" ? optionsFor(word, drawn) : [];
    return { word: { text, hint, emoji, aliases }, clues: ladder(word, order), options };
  });
}

/** One decoy is of the word's category. @param {Candidate} word @param {Candidate[]} drawn */
function optionsFor(word, drawn) {
  const spare = pool().filter((each) => drawn.every((other) => other.key !== each.key));
  const akin = spare.filter(({ category }) => category && category === word.category);
  const decoys = [...sample(akin, 1), ...sample(spare, 20), ...sample(drawn)]
    .map(({ text }) => text)
    .filter((text) => !isRight(text, [word.text, ...(word.aliases ?? [])]));
  const options = [...new Set([word.text, ...decoys])].slice(0, OPTIONS);
  return options.length > 1 ? sample(options) : [];
}

/** The keys of the lexicon's words and the chosen lists'. Worked out only when a guess is nearly right. */
export const knownWords = memo(
  () => [pool()],
  () => {
    const lists = [...Object.values(wholeStarters.value.lists), ...namedLists(setup.value)];
    return new Set(lists.flatMap(({ words }) => words.map(({ text }) => key(text))));
  },
);
