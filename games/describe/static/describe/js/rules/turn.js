/** One timed turn. Times are in milliseconds, and lengths in seconds. */

/** @typedef {"explain" | "mime" | "draw" | "forehead" | "word"} Kind */
/** @typedef {"got" | "pass" | "foul"} Result */
/** @typedef {{key: string, text: string, emoji?: string, forbidden?: string[], aliases?: string[]}} Card */
/** @typedef {{card: Card, result: Result, late?: boolean}} Played `late` was on show when the time ran out */
/** @typedef {{team: number, round: number, kind: Kind, seconds: number}} Slot whose turn it is, and of what kind */
/**
 * @typedef {object} Progress
 * @property {Card[]} deck the first is on show; empty once the turn is over
 * @property {Played[]} played one for each word
 * @property {number} left seconds, when the clock last stopped
 * @property {number | null} deadline null while the clock is stopped
 * @property {number} shownAt when the first card came up, or will
 * @property {boolean} [cutShort] the players ended it with time left
 */
/** @typedef {Slot & Progress} Turn */

export const COUNT_IN_MS = 3000;
/** Nobody guesses a word faster, so a second mark within this time is a bounce of the first. */
export const QUICKEST_GUESS_MS = 400;

/** @param {Slot} slot @param {Card[]} deck @param {number} now @returns {Turn} */
export const startTurn = (slot, deck, now) =>
  resume({ ...slot, deck, played: [], left: slot.seconds, deadline: null, shownAt: 0 }, now);

/** @param {Turn} turn @param {number} now */
export const secondsLeft = ({ left, deadline }, now) =>
  deadline === null ? left : Math.max(0, Math.min(left, (deadline - now) / 1000));

/** @param {Turn} turn @param {number} now @returns {Turn} */
export const pause = (turn, now) => ({ ...turn, left: secondsLeft(turn, now), deadline: null });

/** @param {Turn} turn @param {number} now @returns {Turn} */
export function resume(turn, now) {
  if (turn.deadline !== null) return turn;
  const shownAt = now + COUNT_IN_MS;
  return { ...turn, shownAt, deadline: shownAt + turn.left * 1000 };
}

/** @param {Turn} turn @param {Played} latest */
const noted = ({ played }, latest) => [...played.filter(({ card }) => card.key !== latest.card.key), latest];

/**
 * Settles the word on show. Returns the same turn if it cannot be marked now.
 * @param {Turn} turn @param {Result} result @param {number} now @param {boolean} passesReturn @returns {Turn}
 */
export function mark(turn, result, now, passesReturn) {
  const [card, ...rest] = turn.deck;
  if (!card || turn.deadline === null || now < turn.shownAt + QUICKEST_GUESS_MS || now >= turn.deadline)
    return turn;
  const deck = result === "pass" && passesReturn ? [...rest, card] : rest;
  const next = { ...turn, deck, played: noted(turn, { card, result }), shownAt: now };
  return deck.length ? next : pause(next, now);
}

/**
 * The word on show is kept, so that a guess on the buzzer can be counted.
 * @param {Turn} turn @param {number} now @returns {Turn}
 */
export const endTurn = (turn, now) => ({
  ...turn,
  cutShort: secondsLeft(turn, now) > 0,
  deck: [],
  played: noted(turn, { card: turn.deck[0], result: "pass", late: true }),
  left: 0,
  deadline: null,
});

/** @param {Turn} turn @param {string} key @param {Result} result @returns {Turn} */
export const correct = (turn, key, result) => ({
  ...turn,
  played: turn.played.map((each) => (each.card.key === key ? { ...each, result } : each)),
});

/** @param {Turn} turn */
export const guessed = ({ played }) =>
  played.filter(({ result }) => result === "got").map(({ card }) => card);
