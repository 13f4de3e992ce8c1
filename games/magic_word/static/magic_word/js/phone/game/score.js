/** The evening's score: one point to each member of a winning team. */

import { Stored } from "/static/kit/js/storage.js";
import { EVENING_MS, nameOf, round, seats } from "./round.js";

/** @typedef {{id: number, team: string, winners: string[], mayor: number | null}} Result */

const results = new Stored("evening", /** @type {Result[]} */ ([]));

/** Points follow a name from seat to seat; those of a player with no name stay with the seat. @param {number} seat */
const player = (seat) => round().names[seat] || `#${seat}`;

export function evening() {
  const last = results.value.at(-1);
  return last && Date.now() - last.id < EVENING_MS ? results.value : [];
}

/** Recording a round again replaces it. @param {import("../../rules.js").Verdict} verdict */
export function record({ team, winners }) {
  const { id, deal } = round();
  const earlier = evening().filter((result) => result.id !== id);
  cleared.results = [];
  results.set([...earlier, { id, team, winners: winners.map(player), mayor: deal?.mayor ?? null }]);
}

/** What the last reset removed, until the next round is scored. */
export const cleared = { results: /** @type {Result[]} */ ([]) };

export function resetScore() {
  cleared.results = evening();
  results.set([]);
}

export const undoReset = () => results.set(cleared.results);

export function standings() {
  /** @param {number} seat */
  const points = (seat) => evening().filter(({ winners }) => winners.includes(player(seat))).length;
  return seats().map((seat) => ({ name: nameOf(seat), score: points(seat) }));
}
