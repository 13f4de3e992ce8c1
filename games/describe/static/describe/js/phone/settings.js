import { DEFAULT_WORDS } from "/static/supply/js/choice.js";
import { linkedAmong, linkedNumber } from "/static/supply/js/phone/link.js";
import { StoredSetup } from "/static/supply/js/phone/setup.js";
import { KINDS } from "../rules/game.js";

/**
 * @typedef {object} Options
 * @property {boolean} bowl
 * @property {number} bowlWords
 * @property {number} forbidden how many to show; the top of its range is all of them
 * @property {boolean | null} pictures null follows the age
 * @property {boolean} large
 * @property {string[]} names by team; empty for its mascot's
 */
/** @typedef {Omit<import("../rules/game.js").Rules, "young"> & Options & import("/static/supply/js/choice.js").WordChoice} Setup */

export const LIMITS = {
  teams: [1, 6],
  rounds: [1, 12],
  seconds: [15, 180],
  bowlWords: [5, 60],
  forbidden: [0, 6],
};
const READING_AGE = 7;
const FULL_GOAL_AGE = 9;

/** @type {Setup} */
const DEFAULT_SETUP = {
  ...DEFAULT_WORDS,
  teams: 2,
  kinds: ["explain"],
  rounds: 4,
  seconds: 60,
  passCosts: false,
  bowl: false,
  bowlWords: 20,
  forbidden: LIMITS.forbidden[1],
  pictures: null,
  large: false,
  names: [],
};

export const setup = new StoredSetup("describe.setup", DEFAULT_SETUP);

/** @param {Partial<Setup>} changes */
export const changeSetup = (changes) => setup.change(changes);

export const showsPictures = () => setup.value.pictures ?? (setup.value.age ?? READING_AGE) < READING_AGE;

/** A child who cannot read the word cannot read what is forbidden. @param {boolean} explaining @returns {import("../rules/deck.js").Needs} */
export function needsOf(explaining) {
  const { forbidden } = setup.value;
  const most = forbidden === LIMITS.forbidden[1] ? Number.POSITIVE_INFINITY : forbidden;
  return { pictures: showsPictures(), forbidden: explaining && !showsPictures() ? most : 0 };
}

/** Every chosen kind gets a round. @returns {import("../rules/game.js").Rules} */
export function chosenRules() {
  const { teams, kinds, rounds, seconds, passCosts, age } = setup.value;
  const young = (age ?? FULL_GOAL_AGE) < FULL_GOAL_AGE;
  return { teams, kinds, rounds: Math.max(rounds, kinds.length), seconds, passCosts, young };
}

/** @param {URLSearchParams} query */
export function readLink(query) {
  if (!query.has("teams")) return null;
  const kinds = linkedAmong(query, "kinds", KINDS);
  const numbers = Object.entries(LIMITS).map(([name, range]) => [
    name,
    linkedNumber(query, name, range) ?? Reflect.get(DEFAULT_SETUP, name),
  ]);
  return {
    ...Object.fromEntries(numbers),
    kinds: kinds?.length ? kinds : DEFAULT_SETUP.kinds,
    bowl: query.get("bowl") === "true",
    large: query.get("large") === "true",
  };
}
