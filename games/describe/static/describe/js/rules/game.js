/** A whole game. Scores and the order of play follow from its turns alone, so a correction mends them all. */

import { guessed } from "./turn.js";

/** @typedef {import("./turn.js").Kind} Kind */
/** @typedef {import("./turn.js").Turn} Turn */
/**
 * @typedef {object} Rules
 * @property {number} teams one is the co-operative game
 * @property {Kind[]} kinds taken in order, one a round
 * @property {number} rounds
 * @property {number} seconds of a turn
 * @property {boolean} passCosts
 * @property {boolean} young whether the goal is a child's
 */
/** @typedef {{rules: Rules, bowl: import("./turn.js").Card[] | null, turns: Turn[]}} Game */

/** @type {Kind[]} */
export const KINDS = ["explain", "mime", "draw", "forehead"];
/** @type {Kind[]} */
export const BOWL_KINDS = ["explain", "word", "mime"];
const SHORTEST_CARRY_SECONDS = 5;
/** The words a minute that reach the co-operative goal. */
const PACE = { explain: 4, mime: 4, draw: 1.5, forehead: 5, word: 8 };
const BOWL_PACE = 8;
const STARS_AT = [0.5, 1, 1.5];

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @param {Game} game */
export const roundCount = ({ rules, bowl }) => (bowl ? BOWL_KINDS.length : rules.rounds);

/** @param {Game} game @param {number} round */
export function inBowl({ bowl, turns }, round) {
  const out = turns.flatMap((turn) => (turn.round === round ? guessed(turn) : [])).map(({ key }) => key);
  return (bowl ?? []).filter(({ key }) => !out.includes(key));
}

/** @param {Rules} rules @param {number} index @returns {import("./turn.js").Slot} */
function slotAt({ teams, kinds, seconds }, index) {
  const round = Math.floor(index / teams);
  const kind = kinds[round % kinds.length];
  return { team: index % teams, round, kind, seconds: kind === "draw" ? 2 * seconds : seconds };
}

/** Null when the game is over. @param {Game} game @returns {import("./turn.js").Slot | null} */
export function nextSlot(game) {
  const { rules, bowl, turns } = game;
  if (!bowl) return turns.length < rules.teams * rules.rounds ? slotAt(rules, turns.length) : null;
  const round = BOWL_KINDS.findIndex((_kind, each) => inBowl(game, each).length > 0);
  if (round < 0) return null;
  const last = turns.at(-1);
  const slot = { round, kind: BOWL_KINDS[round] };
  if (last && last.round < round && last.left >= SHORTEST_CARRY_SECONDS)
    return { ...slot, team: last.team, seconds: Math.ceil(last.left) };
  return { ...slot, team: last ? (last.team + 1) % rules.teams : 0, seconds: rules.seconds };
}

/** @param {Game} game @param {Turn} turn */
export function points({ rules, bowl }, { played }) {
  const worth = { got: 1, foul: -1, pass: rules.passCosts && !bowl ? -1 : 0 };
  return sum(played.map(({ result, late }) => (late && result === "pass" ? 0 : worth[result])));
}

/** By team. @param {Game} game @param {number} [round] all of them, unless one is named */
export function scores(game, round) {
  const turns = game.turns.filter((turn) => turn.round === (round ?? turn.round));
  return Array.from({ length: game.rules.teams }, (_unused, team) =>
    sum(turns.filter((turn) => turn.team === team).map((turn) => points(game, turn))),
  );
}

/** @param {Game} game */
export function leaders(game) {
  const all = scores(game);
  return [...all.keys()].filter((team) => all[team] === Math.max(...all));
}

/** @param {Game} game */
export const secondsPlayed = ({ turns }) => sum(turns.map(({ seconds, left }) => seconds - left));

/** The score that wins the co-operative game. A bowl's words are fixed, so its goal grows with the time taken. @param {Game} game */
export function goal(game) {
  const { rules, bowl } = game;
  const slots = Array.from({ length: rules.rounds }, (_unused, index) => slotAt(rules, index));
  const paced = bowl
    ? BOWL_PACE * secondsPlayed(game)
    : sum(slots.map(({ kind, seconds }) => PACE[kind] * seconds));
  return Math.max(1, Math.round(paced / 60 / (rules.young ? 2 : 1)));
}

/** Of three; two is the goal. @param {Game} game */
export const stars = (game) => STARS_AT.filter((share) => scores(game)[0] >= share * goal(game)).length;
