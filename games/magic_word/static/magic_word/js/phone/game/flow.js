/** Starting, pausing and resuming a round, and the tick that acts on its deadlines. */

import { TEEN_AGE } from "/static/client/selection.js";
import { device } from "/static/kit/js/device.js";
import { sample } from "/static/kit/js/random.js";
import { hush } from "/static/kit/js/voice.js";
import { LIBRARY } from "/static/supply/js/choice.js";
import { hub } from "/static/supply/js/hub.js";
import { count, handOut, seatsOf } from "../../rules.js";
import { mixOf } from "../../setup.js";
import { announcePeek, beginPointing, endDay, warn } from "./day.js";
import { beginNight, copyable, moveNightOn, resumeNight } from "./night.js";
import { drawSupply } from "./offer.js";
import { change, EVENING_MS, isTimed, round, saved, secondsLeft } from "./round.js";
import { evening } from "./score.js";
import { setup } from "./settings.js";

/** The round that was last left, to which a slip of the finger can return. */
export const left = { round: /** @type {import("./round.js").Round | null} */ (null) };

export function startRound() {
  left.round = saved.value;
  const { mode, players } = setup.value;
  const deal = mode === "cards" ? null : shuffleAndDeal();
  saved.set({
    id: Date.now(),
    setup: setup.value,
    names: distinctNames(players),
    phase: mode === "silent" ? "ready" : "deal",
    deadline: 0,
    pausedAt: null,
    warned: [],
    deal,
    turn: 0,
    taps: {},
    step: 0,
    resumeAt: null,
    mayorsRole: "",
    supply: drawSupply(),
    checked: true,
    offer: [],
    others: [],
    word: "",
    given: [],
    claim: null,
    found: false,
    guesser: null,
    pointings: Array(players).fill(null),
    verdict: null,
  });
  if (!deal) beginNight();
  else if (mode === "silent") chooseBlindly(deal);
}

function shuffleAndDeal() {
  for (;;) {
    const deal = handOut(sample(mixOf(setup.value)), evening().at(-1)?.mayor ?? null);
    if (deal) return deal;
  }
}

/** @param {number} players */
function distinctNames(players) {
  const names = Array.from({ length: players }, (_unused, seat) => device.value.names[seat]?.trim() ?? "");
  return names.map((name, seat) => (name && count(names, name) > 1 ? `${name} ${seat + 1}` : name));
}

/**
 * With eyes open, a player who taps more than the others is seen to. The Doppelganger and the Thing choose
 * without knowing anything, so in a silent night the phone chooses for them.
 * @param {import("../../rules.js").Deal} dealt
 */
function chooseBlindly(dealt) {
  const { cards } = dealt;
  const deal = { ...dealt, copied: sample(copyable(dealt), 1)[0] ?? null };
  const taps = seatsOf(deal, ["thing"]).map((seat) => [
    seat,
    (seat + sample([1, cards.length - 1], 1)[0]) % cards.length,
  ]);
  change({ deal, taps: Object.fromEntries(taps) });
}

export function pause() {
  hush();
  change({ pausedAt: round().pausedAt ?? Date.now() });
}

export function resume() {
  change({ deadline: Date.now() + secondsLeft() * 1000, pausedAt: null, linked: false });
  if (round().phase === "night") resumeNight();
}

export function backToStart() {
  hush();
  left.round = saved.value ?? left.round;
  saved.set(null);
}

export function returnToRound() {
  saved.set(left.round);
  left.round = null;
}

/** A night that lost its screen waits: its narrator needs a tap, and its word must not lie open. */
export function pauseTheNight() {
  if (saved.value?.phase === "night") pause();
}

function mayShowUncheckedWords() {
  const { checked, setup: chosen } = round();
  const hasOwnLists = chosen.lists.some((code) => code !== LIBRARY && !hub.starters.includes(code));
  return !checked && (chosen.age ?? TEEN_AGE) < TEEN_AGE && hasOwnLists;
}

/** @param {boolean} byLink whether a link has just brought a new set-up */
export function restoreRound(byLink) {
  if (!saved.value) return;
  const isOver = Date.now() - round().id > EVENING_MS || (byLink && round().phase === "result");
  if (isOver || mayShowUncheckedWords()) saved.set(null);
  else if (byLink) {
    pause();
    change({ linked: true });
  } else pauseTheNight();
}

export function tick() {
  const { phase, pausedAt, claim } = round();
  if (!isTimed() || pausedAt !== null || claim) return;
  if (phase === "day") announcePeek();
  if (phase === "night") {
    if (!document.hidden) moveNightOn();
  } else if (secondsLeft() > 0) warn();
  else if (phase === "day") endDay(false);
  else beginPointing();
}
