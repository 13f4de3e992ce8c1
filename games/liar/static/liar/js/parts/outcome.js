/** The end of a round: who was caught, the word, and the points. */

import { dotted, panel, titled } from "/static/kit/js/controls.js";
import { h, listOf } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { bigWord, picture } from "/static/kit/js/pieces.js";
import { liarsOf } from "../rules.js";
import { namesOf, tally } from "./table.js";

/** @typedef {import("./table.js").People} People */
/**
 * @typedef {object} Outcome
 * @property {import("../rules.js").Part[]} parts
 * @property {string} word
 * @property {string} decoy
 * @property {string[]} roles by seat
 * @property {number[]} accused
 * @property {number[]} points
 * @property {number[][][]} counted the ballots of each vote, by voter
 */

/** @param {People} people @param {number[]} caught */
export const caughtScene = (people, caught) => [
  picture("caught", "emblem"),
  h("p.headline", _("Caught: %(names)s", { names: namesOf(people, caught) })),
];

/** @param {string} word @param {string} [decoy] */
export const wordPlate = (word, decoy) =>
  h(
    "div.plate",
    h("small", _("The word was")),
    bigWord(word),
    decoy && h("p", _("The liar's card said “%(word)s”.", { word: decoy })),
  );

/** @param {Outcome} outcome */
export function verdictOf({ parts, points, accused }) {
  const liars = liarsOf(parts);
  const winners = liars.filter((seat) => points[seat]);
  if (!winners.length) return { title: _("The truth wins"), art: "caught", tune: "truth" };
  if (winners.length < liars.length) return { title: _("One liar wins"), art: "liar", tune: "lie" };
  const alone = accused.includes(liars[0]) ? _("The liar guessed it") : _("The liar got away");
  return { title: liars.length > 1 ? _("Both liars win") : alone, art: "liar", tune: "lie" };
}

/** @param {People} people @param {Outcome} outcome @param {(seat: number) => string | undefined} [guessOf] */
export function outcomeStage(people, outcome, guessOf) {
  const { parts, word, decoy, roles, accused, points, counted } = outcome;
  const labels = { liar: _("The liar"), spy: _("The spy"), honest: "" };
  const seats = Object.keys(labels).flatMap((part) =>
    [...parts.keys()].filter((seat) => parts[seat] === part),
  );
  const rows = listOf("ul.cast", seats, (seat) => {
    const guess = guessOf?.(seat);
    const facts = [
      labels[parts[seat]],
      roles[seat],
      accused.includes(seat) && _("Accused"),
      guess && _("Guessed “%(word)s”", { word: guess }),
    ];
    return h(
      "li.row",
      { class: parts[seat] },
      people.face(seat),
      titled(people.name(seat), dotted(facts)),
      points[seat] > 0 && h("span.tag.won", `+${points[seat]}`),
    );
  });
  return [
    h(
      "div.unmasked",
      picture(verdictOf(outcome).art, "emblem"),
      h("p.headline", h("small", labels.liar), namesOf(people, liarsOf(parts))),
    ),
    wordPlate(word, decoy),
    h("section.panel", { "aria-label": _("Players") }, rows),
    ...counted.map((ballots, runoff) =>
      panel(runoff ? _("The run-off") : _("The vote"), [tally(people, ballots)]),
    ),
  ];
}
