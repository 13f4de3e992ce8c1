/** The last guess, which is said aloud, and the result. */

import { button, hint, primary, quiet, toggled } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { scorePanel } from "/static/kit/js/pieces.js";
import { categoryTag } from "../parts/card.js";
import { caughtScene, outcomeStage, verdictOf, wordPlate } from "../parts/outcome.js";
import { mark } from "../parts/tunes.js";
import { cards } from "../rules.js";
import { backToStart, begin, caught, change, round, roundPoints, scores, startRound } from "./flow.js";
import { frame, people } from "./frame.js";

export function guessScreen() {
  mark("guess", "guess");
  return frame(
    "guess",
    _("One last chance"),
    [
      ...caughtScene(people, caught()),
      h("p.line", _("Guess the word aloud. Get it right, and you still win.")),
      categoryTag(round().secret.category),
    ],
    [primary(_("Show the word"), () => begin("ruling"))],
  );
}

export function rulingScreen() {
  const { secret, guessed, step } = round();
  const liar = caught()[step];
  /** @param {boolean} right */
  const rule = (right) => {
    change({ guessed: right === guessed.includes(liar) ? guessed : toggled(guessed, liar) });
    if (step + 1 < caught().length) begin("ruling", { step: step + 1 });
    else begin("over");
  };
  mark("ruling", "ruling");
  return frame(
    `ruling-${step}`,
    _("The table decides"),
    [
      wordPlate(secret.word, secret.decoy),
      h("p.headline", _("Did %(name)s guess it?", { name: people.name(liar) })),
      hint(_("Another name for the same thing counts.")),
    ],
    [
      h(
        "div.pair",
        button(_("Wrong guess"), () => rule(false)),
        button(_("Right guess"), () => rule(true)),
      ),
    ],
  );
}

export function resultScreen() {
  const { secret, parts, accused, counted } = round();
  const roles = cards(secret, parts).map(({ role }) => role);
  const outcome = { ...secret, parts, roles, accused, counted, points: roundPoints() };
  const { title, tune } = verdictOf(outcome);
  const standings = scores().map((score, seat) => ({ name: people.name(seat), score }));
  mark("over", tune);
  return frame(
    "over",
    title,
    [...outcomeStage(people, outcome), scorePanel(standings, Math.max(...scores()))],
    [
      h(
        "div.asides",
        caught().length > 0 && quiet(_("Judge again"), () => begin("ruling")),
        quiet(_("Settings"), backToStart),
      ),
      primary(_("Play again"), startRound),
    ],
  );
}
