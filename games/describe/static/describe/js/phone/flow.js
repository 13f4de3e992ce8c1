/** The game in play. It is saved at every change, so a reload loses nothing. */

import { sample } from "/static/kit/js/random.js";
import { closeSheet, openSheet } from "/static/kit/js/sheet.js";
import { Stored } from "/static/kit/js/storage.js";
import { freshTotal, playable, remember } from "/static/supply/js/phone/pool.js";
import { shortageSheet } from "/static/supply/js/phone/shortage.js";
import { inBowl, nextSlot, scores } from "../rules/game.js";
import { correct, endTurn, mark, pause, resume, secondsLeft, startTurn } from "../rules/turn.js";
import { chosenRules, setup } from "./settings.js";
import { signal } from "./sounds.js";
import { deckFor, fillBowl } from "./words.js";

/** @typedef {import("../rules/turn.js").Turn} Turn */
/** @typedef {import("../rules/turn.js").Result} Result */
/**
 * @typedef {object} Table
 * @property {"ready" | "turn" | "review" | "result"} phase
 * @property {boolean} aside while the set-up is on show instead
 * @property {number} changedAt
 * @property {number | null} best the co-operative record for these rules, before this game
 */
/** @typedef {import("../rules/game.js").Game & Table} Saved */

const EVENING_MS = 8 * 3600 * 1000;
const WORDS_TO_START = 10;
const TICKING_SECONDS = 5;

export const saved = new Stored("describe.game", /** @type {Saved | null} */ (null));
/** The best co-operative scores, by rules. */
const records = new Stored("describe.records", /** @type {Record<string, number>} */ ({}));
export const lastMark = { result: /** @type {Result} */ ("got"), at: 0 };
let lastBeat = "";

export function game() {
  if (!saved.value) throw new Error("No game is in play.");
  return saved.value;
}

export const turn = () => game().turns[game().turns.length - 1];
export const inPlay = () => saved.value !== null && !saved.value.aside && saved.value.phase !== "result";
export const isRunning = () => inPlay() && game().phase === "turn" && turn().deadline !== null;
/** The seconds until the first word, or none. */
export const countIn = () => Math.max(0, Math.ceil((turn().shownAt - Date.now()) / 1000));

/** @param {Partial<Saved>} changes */
const change = (changes) => saved.set({ ...game(), ...changes, changedAt: Date.now() });

/** @param {Turn} next @param {Partial<Saved>} [changes] */
const changeTurn = (next, changes) => change({ turns: [...game().turns.slice(0, -1), next], ...changes });

export function requestStart() {
  const wanted = setup.value.bowl ? setup.value.bowlWords : WORDS_TO_START;
  // A short list that has not been played is no shortage.
  const needed = () => Math.max(1, Math.min(wanted, playable(setup.value).length));
  if (freshTotal() < needed()) openSheet(() => shortageSheet(needed(), startGame));
  else startGame();
}

function startGame() {
  closeSheet();
  const rules = chosenRules();
  const bowl = setup.value.bowl ? fillBowl() : null;
  const best = records.value[JSON.stringify(rules)] ?? null;
  saved.set({ rules, bowl, turns: [], phase: "ready", aside: false, changedAt: Date.now(), best });
}

export function beginTurn() {
  const { bowl, turns, phase } = game();
  const slot = nextSlot(game());
  if (!slot || phase !== "ready") return;
  const deck = bowl ? sample(inBowl(game(), slot.round)) : deckFor(slot, turns);
  if (!deck.length) return openSheet(() => shortageSheet(1, beginTurn));
  closeSheet();
  change({ phase: "turn", turns: [...turns, startTurn(slot, deck, Date.now())] });
  remember([deck[0].text]);
}

/** @param {Result} result */
export function markWord(result) {
  if (!isRunning()) return;
  const next = mark(turn(), result, Date.now(), game().bowl !== null);
  if (next === turn()) return;
  Object.assign(lastMark, { result, at: Date.now() });
  signal(result);
  changeTurn(next, { phase: next.deck.length ? "turn" : "review" });
  if (next.deck.length) remember([next.deck[0].text]);
}

export function pauseTurn() {
  if (!isRunning()) return;
  if (secondsLeft(turn(), Date.now()) > 0) changeTurn(pause(turn(), Date.now()));
  else finishTurn();
}

export const resumeTurn = () => changeTurn(resume(turn(), Date.now()));

export const finishTurn = () => changeTurn(endTurn(turn(), Date.now()), { phase: "review" });

/** @param {string} key @param {Result} result */
export const correctWord = (key, result) => changeTurn(correct(turn(), key, result));

export const reopenReview = () => change({ phase: "review" });

export function acceptReview() {
  if (nextSlot(game())) return change({ phase: "ready" });
  change({ phase: "result" });
  signal("fanfare");
  const { rules, bowl, best } = game();
  const [score] = scores(game());
  if (rules.teams === 1 && !bowl)
    records.set({ ...records.value, [JSON.stringify(rules)]: Math.max(score, best ?? score) });
}

export const addRound = () =>
  change({ phase: "ready", rules: { ...game().rules, rounds: game().rules.rounds + 1 } });

/** An unfinished game is kept until another starts. */
export function backToStart() {
  closeSheet();
  pauseTurn();
  if (game().phase === "result" || !game().turns.length) saved.set(null);
  else change({ aside: true });
}

export const returnToGame = () => change({ aside: false });

/** @param {boolean} byLink whether a link has just brought other words */
export function restoreGame(byLink) {
  if (!saved.value) return;
  if (Date.now() - game().changedAt > EVENING_MS) saved.set(null);
  else if (byLink) backToStart();
  else pauseTurn();
}

export function tick() {
  if (!isRunning()) return;
  const left = Math.ceil(secondsLeft(turn(), Date.now()));
  if (left === 0) {
    signal("time");
    return finishTurn();
  }
  const beat = countIn() ? `count ${countIn()}` : `play ${left}`;
  if (beat === lastBeat) return;
  if (countIn()) signal("count");
  else if (lastBeat.startsWith("count")) signal("go");
  else if (left <= TICKING_SECONDS) signal("tick");
  lastBeat = beat;
}
