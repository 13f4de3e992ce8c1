import assert from "node:assert/strict";
import { test } from "node:test";
import { deal } from "../../../games/describe/static/describe/js/rules/deck.js";
import {
  goal,
  inBowl,
  KINDS,
  leaders,
  nextSlot,
  points,
  scores,
  stars,
} from "../../../games/describe/static/describe/js/rules/game.js";
import { readTilt } from "../../../games/describe/static/describe/js/rules/tilt.js";
import {
  correct,
  endTurn,
  guessed,
  mark,
  pause,
  resume,
  secondsLeft,
  startTurn,
} from "../../../games/describe/static/describe/js/rules/turn.js";

const RULES = { teams: 2, kinds: ["explain"], rounds: 2, seconds: 60, passCosts: false, young: false };
const RESULTS = ["got", "pass", "foul"];
const cards = (keys) => [...keys].map((key) => ({ key, text: key }));
const keysOf = (list) => list.map(({ key }) => key).join("");
const newGame = (rules = {}, bowl = null) => ({ rules: { ...RULES, ...rules }, bowl, turns: [] });
const manyCards = (count) => cards(Array.from({ length: count }, (_unused, index) => `w${index}`));

/** Plays the next turn, a mark every `gap` seconds; the time then runs out, unless the words did. */
function play(game, results, gap = 1) {
  const slot = nextSlot(game);
  let turn = startTurn(slot, game.bowl ? inBowl(game, slot.round) : manyCards(99), 0);
  for (const result of results) turn = mark(turn, result, turn.shownAt + gap * 1000, game.bowl !== null);
  return { ...game, turns: [...game.turns, turn.deck.length ? endTurn(turn, turn.deadline) : turn] };
}

test("a turn that the players end is told from one whose time ran out", () => {
  const turn = startTurn(nextSlot(newGame()), manyCards(9), 0);
  assert.equal(endTurn(pause(turn, turn.deadline - 1), turn.deadline + 1).cutShort, true);
  assert.equal(endTurn(turn, turn.deadline).cutShort, false);
});

function amend(game, key, result) {
  return { ...game, turns: [...game.turns.slice(0, -1), correct(game.turns.at(-1), key, result)] };
}

function seeded(seed) {
  let state = seed;
  return (below) => {
    state = (state * 48271) % 2147483647;
    return (state >> 8) % below;
  };
}

test("the clock waits for the count-in, and a pause costs no time", () => {
  const turn = startTurn(nextSlot(newGame()), cards("ab"), 0);
  assert.deepEqual(
    [0, 3000, 13_000, 99_000].map((now) => secondsLeft(turn, now)),
    [60, 60, 50, 0],
  );
  const paused = pause(turn, 13_000);
  assert.equal(secondsLeft(paused, 500_000), 50);
  assert.equal(secondsLeft(resume(paused, 500_000), 504_000), 49);
  assert.equal(resume(turn, 13_000), turn);
});

test("no word is marked in the count-in, by a bounce, in a pause or after the buzzer", () => {
  const turn = startTurn(nextSlot(newGame()), cards("abc"), 0);
  const once = mark(turn, "got", 5000, false);
  assert.equal(keysOf(once.deck), "bc");
  for (const [before, now] of [
    [turn, 2000],
    [once, 5200],
    [pause(once, 6000), 7000],
    [once, 63_000],
  ])
    assert.equal(mark(before, "got", now, false), before);
});

test("a guess scores, a foul costs, and the word on the buzzer is free until it is corrected", () => {
  const marks = ["got", "got", "got", "pass", "foul"];
  assert.deepEqual(scores(play(newGame(), marks)), [2, 0]);
  const strict = play(newGame({ passCosts: true }), marks);
  assert.deepEqual(scores(strict), [1, 0]);
  assert.deepEqual(scores(amend(strict, "w5", "got")), [2, 0]);
  assert.deepEqual(scores(amend(strict, "w0", "foul")), [-1, 0]);
});

test("every team gets each kind in the same round, and drawing gets double time", () => {
  let game = newGame({ kinds: ["mime", "draw"], rounds: 3 });
  while (nextSlot(game)) game = play(game, ["got"]);
  assert.deepEqual(
    game.turns.map(({ team, kind, seconds }) => `${team} ${kind} ${seconds}`),
    ["0 mime 60", "1 mime 60", "0 draw 120", "1 draw 120", "0 mime 60", "1 mime 60"],
  );
  assert.deepEqual(leaders(game), [0, 1]);
  assert.deepEqual(leaders(amend(game, "w1", "got")), [1]);
});

test("the co-operative goal follows the kinds, the time and the age", () => {
  const together = (rules) => newGame({ teams: 1, ...rules });
  const goals = [{}, { seconds: 30 }, { young: true }, { kinds: ["explain", "draw"] }]
    .map(together)
    .map(goal);
  assert.deepEqual(goals, [8, 4, 4, 7]);
  const starsFor = (count) => stars(play(together(), Array(count).fill("got")));
  assert.deepEqual([3, 4, 7, 8, 11, 12].map(starsFor), [0, 1, 1, 2, 2, 3]);
});

test("a quicker bowl earns more stars", () => {
  const starsAt = (gap) => {
    let game = newGame({ teams: 1 }, manyCards(10));
    while (nextSlot(game)) game = play(game, Array(10).fill("got"), gap);
    return stars(game);
  };
  assert.deepEqual([3, 6, 11, 25].map(starsAt), [3, 2, 1, 0]);
});

test("in the bowl a passed word comes round again, and a fouled one waits for the next team", () => {
  const game = play(newGame({}, cards("abc")), ["pass", "foul", "got", "got"]);
  assert.deepEqual(scores(game), [1, 0]);
  assert.equal(keysOf(inBowl(game, 0)), "b");
  assert.deepEqual(nextSlot(game), { round: 0, kind: "explain", team: 1, seconds: 60 });
});

test("emptying the bowl carries the time over, unless it is too little or the review takes a word back", () => {
  const game = play(newGame({}, cards("ab")), ["got", "got"], 10);
  assert.deepEqual(nextSlot(game), { round: 1, kind: "word", team: 0, seconds: 40 });
  assert.deepEqual(nextSlot(amend(game, "a", "pass")), { round: 0, kind: "explain", team: 1, seconds: 60 });
  const close = play(newGame({}, cards("ab")), ["got", "got"], 28);
  assert.deepEqual(nextSlot(close), { round: 1, kind: "word", team: 1, seconds: 60 });
});

test("whatever is marked or corrected, each word of a bowl scores once in each of three rounds", () => {
  for (let seed = 1; seed <= 300; seed++) {
    const random = seeded(seed);
    const bowl = manyCards(1 + random(20));
    let game = newGame({ teams: 1 + random(6), passCosts: random(2) === 1 }, bowl);
    while (nextSlot(game)) {
      game = play(
        game,
        Array.from({ length: random(12) }, () => RESULTS[random(3)]),
        1 + random(9),
      );
      const { played } = game.turns.at(-1);
      game = amend(game, played[random(played.length)].card.key, RESULTS[random(3)]);
    }
    for (const kind of ["explain", "word", "mime"]) {
      const won = game.turns.filter((turn) => turn.kind === kind).flatMap(guessed);
      assert.deepEqual(won.map(({ key }) => key).sort(), bowl.map(({ key }) => key).sort(), `seed ${seed}`);
    }
    const fouls = game.turns.flatMap(({ played }) => played).filter(({ result }) => result === "foul");
    assert.equal(
      scores(game).reduce((a, b) => a + b),
      3 * bowl.length - fouls.length,
      `seed ${seed}`,
    );
  }
});

test("teams get equal time, and each scores only its own marks", () => {
  for (let seed = 1; seed <= 300; seed++) {
    const random = seeded(seed);
    const teams = 1 + random(6);
    let game = newGame({ teams, rounds: 1 + random(6), kinds: KINDS.slice(random(4)) });
    const [expected, time] = [Array(teams).fill(0), Array(teams).fill(0)];
    for (let slot = nextSlot(game); slot; slot = nextSlot(game)) {
      const worths = Array.from({ length: random(15) }, () => 1 - random(3));
      game = play(
        game,
        worths.map((worth) => RESULTS[1 - worth]),
      );
      const won = worths.reduce((a, b) => a + b, 0);
      assert.equal(points(game, game.turns.at(-1)), won);
      expected[slot.team] += won;
      time[slot.team] += slot.seconds;
    }
    assert.deepEqual(scores(game), expected, `seed ${seed}`);
    assert.equal(new Set(time).size, 1, `seed ${seed}`);
  }
});

test("new words lead, with those that suit the turn first; the longest unseen follow", () => {
  const [a, b, c, d, e, f] = cards("abcdef");
  const words = [
    a,
    { ...b, forbidden: ["x"] },
    c,
    { ...d, emoji: "🐶" },
    { ...e, forbidden: ["x", "y", "z"] },
    f,
  ];
  const known = { fresh: new Set("cdef"), shown: ["a", "b", "a"], suited: new Set("f") };
  const explained = deal(words, known, { pictures: false, forbidden: 2 }, 9);
  assert.equal(keysOf(explained), "efcdba");
  assert.deepEqual(explained[0].forbidden, ["x", "y"]);
  assert.ok(explained.every(({ emoji }) => !emoji));
  const pictured = deal(words, known, { pictures: true, forbidden: 0 }, 4);
  assert.equal(keysOf(pictured), "dfce");
  assert.equal(pictured[0].emoji, "🐶");
  assert.ok(pictured.every(({ forbidden }) => !forbidden.length));
});

test("one nod is one mark, however the phone is held", () => {
  const nods = (...readings) => {
    let armed = false;
    return readings.flatMap(([beta, gamma]) => {
      const reading = readTilt(armed, beta, gamma);
      armed = reading.armed;
      return reading.result ?? [];
    });
  };
  assert.deepEqual(nods([0, 0], [5, 3], [180, 0]), []);
  assert.deepEqual(nods([90, 0], [140, 0], [125, 0], [150, 0], [95, 0], [40, 0]), ["got", "pass"]);
  for (const side of [1, -1]) {
    // On its side, the angles jump as the screen passes upright.
    const wobble = [
      [0, 88 * side],
      [180, -88 * side],
      [0, 65 * side],
    ];
    assert.deepEqual(nods(...wobble, [180, -40 * side], ...wobble, [0, 40 * side]), ["got", "pass"]);
  }
});
