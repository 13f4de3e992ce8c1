/** The round on this phone. It is saved at every change, so a reload loses nothing. */

import { device } from "/static/kit/js/device.js";
import { sample } from "/static/kit/js/random.js";
import { closeSheet, openSheet } from "/static/kit/js/sheet.js";
import { Stored } from "/static/kit/js/storage.js";
import { DEFAULT_WORDS } from "/static/supply/js/choice.js";
import { fresh, freshTotal, playable, remember } from "/static/supply/js/phone/pool.js";
import { StoredSetup } from "/static/supply/js/phone/setup.js";
import { shortageSheet } from "/static/supply/js/phone/shortage.js";
import { accuse, cast, draw, liarsOf, points } from "../rules.js";

/** @typedef {import("../parts/options.js").Options & import("/static/supply/js/choice.js").WordChoice & {players: number, secretBallot: boolean}} Setup */
/**
 * @typedef {object} Round
 * @property {import("../rules.js").Secret} secret
 * @property {import("../rules.js").Part[]} parts
 * @property {string[]} names empty for a seat's number
 * @property {number[]} speakers by turn
 * @property {import("../parts/options.js").Pace} pace
 * @property {"look" | "describe" | "vote" | "ballot" | "guess" | "ruling" | "over"} phase
 * @property {number} step the seat that has the phone, or the turn
 * @property {number} since when the step began
 * @property {number | null} reminding the seat that is looking at its card again
 * @property {number[]} reminded
 * @property {number[]} candidates
 * @property {number[][]} ballots by voter
 * @property {number[][][]} counted
 * @property {number[]} accused
 * @property {number[]} guessed
 * @property {boolean} aside while the set-up is on show instead
 */

const EVENING_MS = 8 * 3600 * 1000;

export const setup = new StoredSetup(
  "liar.setup",
  /** @type {Setup} */ ({
    ...DEFAULT_WORDS,
    players: 4,
    secretBallot: false,
    mode: "classic",
    two_liars: false,
    spy: false,
    pace: { laps: 1, turn_seconds: 30, vote_seconds: 120 },
  }),
);
export const saved = new Stored("liar.round", /** @type {Round | null} */ (null));
/** By name, or by seat for those who gave none. The saved round is not in it yet, so its result can be corrected. */
const banked = new Stored("liar.scores", /** @type {Record<string, number>} */ ({}));
const lastDealt = new Stored("liar.dealt", 0);

export function round() {
  if (!saved.value) throw new Error("No round is in play.");
  return saved.value;
}

export const inPlay = () => saved.value !== null && !saved.value.aside && saved.value.phase !== "over";
export const seats = () => [...round().parts.keys()];
export const places = () => liarsOf(round().parts).length - round().accused.length;
export const caught = () => round().accused.filter((seat) => round().parts[seat] === "liar");
export const roundPoints = () => points(round().parts, round().accused, round().guessed);

/** @param {number} seconds that the step was given */
export const secondsLeft = (seconds) => Math.max(0, seconds - (Date.now() - round().since) / 1000);

/** @param {Partial<Round>} changes */
export const change = (changes) => saved.set({ ...round(), ...changes });

/** @param {Round["phase"]} phase @param {Partial<Round>} [changes] */
export const begin = (phase, changes) => change({ phase, step: 0, since: Date.now(), ...changes });

/** @param {number} seat */
function scoreKey(seat) {
  const { names } = round();
  return names[seat] && names.indexOf(names[seat]) === seat ? `name ${names[seat]}` : `seat ${seat}`;
}

/** Of a finished round's seats. */
export const scores = () => roundPoints().map((won, seat) => won + (banked.value[scoreKey(seat)] ?? 0));
export const hasScores = () => Object.keys(banked.value).length > 0;
export const resetScores = () => banked.set({});

function putAway() {
  if (saved.value?.phase === "over")
    banked.set({
      ...banked.value,
      ...Object.fromEntries(scores().map((score, seat) => [scoreKey(seat), score])),
    });
  saved.set(null);
}

export function startRound() {
  if (!freshTotal()) return openSheet(() => shortageSheet(1, startRound));
  closeSheet();
  putAway();
  const { players, mode, two_liars, spy, pace } = setup.value;
  const secret = draw(fresh(), playable(setup.value), mode);
  const parts = sample(cast(players, two_liars, spy));
  // Anyone may speak first: sparing the liar would clear that player.
  const [first] = sample([...parts.keys()], 1);
  remember([secret.word]);
  lastDealt.set(Date.now());
  saved.set({
    secret,
    parts,
    pace,
    names: parts.map((_part, seat) => device.value.names[seat]?.trim() ?? ""),
    speakers: Array.from({ length: players * pace.laps }, (_none, turn) => (first + turn) % players),
    phase: "look",
    step: 0,
    since: Date.now(),
    reminding: null,
    reminded: [],
    candidates: [...parts.keys()],
    ballots: [],
    counted: [],
    accused: [],
    guessed: [],
    aside: false,
  });
}

export function passOn() {
  const { step, parts } = round();
  if (step + 1 < parts.length) begin("look", { step: step + 1 });
  else begin("describe");
}

export function nextTurn() {
  const { step, speakers } = round();
  if (step + 1 < speakers.length) begin("describe", { step: step + 1 });
  else begin("vote");
}

/** @param {number[]} named */
export function closeVote(named) {
  change({ accused: [...round().accused, ...named] });
  begin(caught().length ? "guess" : "over");
}

/** @param {number[]} named */
export function castBallot(named) {
  const ballots = [...round().ballots, named];
  if (ballots.length < seats().length) return begin("ballot", { step: ballots.length, ballots });
  const [accused, tied] = accuse(ballots, places());
  change({ ballots: [], counted: [...round().counted, ballots] });
  if (tied.length && round().counted.length === 1) begin("vote", { accused, candidates: tied });
  else closeVote(accused);
}

/** An unfinished round is kept until another starts. */
export function backToStart() {
  closeSheet();
  if (round().phase === "over") putAway();
  else change({ aside: true });
}

/** @param {boolean} byLink whether a link has just brought other words */
export function restoreRound(byLink) {
  if (Date.now() - lastDealt.value > EVENING_MS) {
    saved.set(null);
    resetScores();
  } else if (saved.value && byLink) backToStart();
}
