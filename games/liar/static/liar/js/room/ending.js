/** The last guess, the table's ruling on it, and the result. */

import { button, choice, hint } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { act } from "/static/rooms/js/connection.js";
import { lineForm, scoreboard } from "/static/rooms/js/parts.js";
import { frame, rematch } from "/static/rooms/js/run.js";
import { mySeat, room } from "/static/rooms/js/state.js";
import { categoryTag } from "../parts/card.js";
import { caughtScene, outcomeStage, verdictOf, wordPlate } from "../parts/outcome.js";
import { waitingLine } from "./playing.js";
import { clock, isAwaited, outcome, people, view } from "./view.js";

export function guessScreen() {
  const { caught, category } = view();
  const line = isAwaited()
    ? _("You are the liar. Guess the word, and you still win.")
    : _("Say nothing! A right guess still wins.");
  return frame(
    { key: "guess", sky: "salon", title: _("One last chance") },
    [...caughtScene(people, caught), h("p.line", line), h("div.topline", categoryTag(category), clock())],
    isAwaited()
      ? [
          room().typing && lineForm(_("Type your guess"), (text) => act({ type: "guess", text })),
          button(_("I said it aloud"), () => act({ type: "guess" })),
        ]
      : [waitingLine()],
  );
}

/** @param {import("./view.js").Guess} guess */
function guessPanel({ seat, text, right, rulings: [ayes, noes], yours }) {
  const name = people.name(seat);
  const disabled = mySeat() === null || view().caught.includes(mySeat() ?? -1);
  /** @param {string} label @param {boolean} ruling @param {number} count */
  const answer = (label, ruling, count) =>
    choice(
      [label, h("span.tag", count)],
      yours === ruling,
      () => act({ type: "rule", liar: seat, right: ruling }),
      {
        disabled,
      },
    );
  const line = text
    ? _("%(name)s guessed “%(word)s”", { name, word: text })
    : _("Did %(name)s guess it?", { name });
  return h(
    "section.panel.ruling",
    h("h2", line),
    h("p", { role: "status" }, right ? _("As it stands, it counts.") : _("As it stands, it does not count.")),
    h("div.pair", answer(_("Wrong guess"), false, noes), answer(_("Right guess"), true, ayes)),
  );
}

export function rulingScreen() {
  const { word, guesses } = view().answer;
  return frame(
    { key: "ruling", sky: "salon", title: _("The table decides") },
    [
      wordPlate(word),
      guesses.map(guessPanel),
      h("div.topline", hint(_("Another name for the same thing counts.")), clock()),
    ],
    [waitingLine()],
  );
}

export function resultScreen() {
  /** @param {number} liar */
  const guessOf = (liar) => view().answer.guesses.find(({ seat }) => seat === liar)?.text;
  return frame(
    { key: "over", sky: "salon", title: verdictOf(outcome()).title },
    [...outcomeStage(people, outcome(), guessOf), scoreboard()],
    rematch(),
  );
}
