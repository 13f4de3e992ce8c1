/** What this phone keeps: the set-up, the quiz in play, and the words that are due to come back. */

import { Stored } from "/static/kit/js/storage.js";
import { DEFAULT_WORDS } from "/static/supply/js/choice.js";
import { StoredSetup } from "/static/supply/js/phone/setup.js";

/** @typedef {import("/static/supply/js/choice.js").WordChoice & import("../parts/settings.js").QuizSettings & {sound: boolean, aloud: boolean}} Setup */

export const setup = new StoredSetup(
  "clues.setup",
  /** @type {Setup} */ ({
    ...DEFAULT_WORDS,
    count: 10,
    answering: "type",
    order: "meaning",
    sound: true,
    aloud: false,
  }),
);

export const saved = new Stored("clues.quiz", /** @type {import("./quiz.js").Quiz | null} */ (null));

/** `missed` are keys, oldest first. `best` is by the kind of quiz. */
export const record = new Stored("clues.record", {
  missed: /** @type {string[]} */ ([]),
  best: /** @type {Record<string, number>} */ ({}),
});
