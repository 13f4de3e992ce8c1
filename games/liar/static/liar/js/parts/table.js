/** The players: in speaking order, on a ballot, and under their votes. */

import { choice, dotted, hint, toggled } from "/static/kit/js/controls.js";
import { h, listOf } from "/static/kit/js/dom.js";
import { _, ngettext } from "/static/kit/js/i18n.js";

/** @typedef {{name: (seat: number) => string, face: (seat: number) => VNode}} People */

/** @param {People} people @param {number[]} seats */
export const namesOf = (people, seats) => seats.map(people.name).join(", ");

export const howToDescribe = () => hint(_("Say one thing about the word, without giving it away."));

/** What everyone knows of the deal. @param {number} liars @param {boolean} spy @param {boolean} decoy */
export const castLine = (liars, spy, decoy) =>
  hint(
    dotted([
      ngettext("%(count)s liar among you", "%(count)s liars among you", liars),
      spy && _("One spy"),
      decoy && _("The liar may be you"),
    ]),
  );

/** @param {number} turn @param {number} players @param {number} turns */
export const turnsTitle = (turn, players, turns) =>
  turns > players
    ? _("Describe it: lap %(lap)s of %(laps)s", {
        lap: Math.floor(turn / players) + 1,
        laps: turns / players,
      })
    : _("Describe it");

/** @param {People} people @param {number} seat @param {string} line @param {Child} clock */
export const spotlight = (people, seat, line, clock) =>
  h("div.spotlight", people.face(seat), h("p", { role: "status" }, line), clock);

/** @param {People} people @param {number[]} seats @param {number | null} current @param {(seat: number) => Child} [note] */
export const lineup = (people, seats, current, note) =>
  listOf("ol.lineup", seats, (seat) =>
    h(
      "li",
      { "aria-current": seat === current && "step" },
      people.face(seat),
      h("span", h("bdi", people.name(seat)), note?.(seat)),
    ),
  );

/** @param {number} places */
export const whoLine = (places) => (places > 1 ? _("Who are the two liars?") : _("Who is the liar?"));

/**
 * Choosing one too many lets go of the earliest.
 * @param {People} people @param {number[]} seats @param {number[]} picked @param {number} places @param {(seats: number[]) => unknown} set
 * @param {(seat: number) => Child} [note]
 */
export const ballot = (people, seats, picked, places, set, note) =>
  listOf("div.ballot", seats, (seat) =>
    choice(
      [people.face(seat), h("span", h("bdi", people.name(seat)), note?.(seat))],
      picked.includes(seat),
      () => set(toggled(picked, seat).slice(-places)),
    ),
  );

/** @param {People} people @param {number[][]} ballots by voter */
export function tally(people, ballots) {
  const seats = [...ballots.keys()];
  const voters = seats.map((seat) => seats.filter((voter) => ballots[voter].includes(seat)));
  const named = seats
    .filter((seat) => voters[seat].length)
    .sort((a, b) => voters[b].length - voters[a].length);
  if (!named.length) return hint(_("Nobody voted."));
  return listOf("ol.tally", named, (seat) =>
    h(
      "li",
      { vars: { share: voters[seat].length / seats.length } },
      people.face(seat),
      h("span", h("bdi", people.name(seat)), h("small", namesOf(people, voters[seat]))),
      h("b", voters[seat].length),
    ),
  );
}
