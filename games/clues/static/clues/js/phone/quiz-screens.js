import { button, hint, iconButton, panel, primary } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { picture } from "/static/kit/js/pieces.js";
import { roundLayout } from "/static/kit/js/screen.js";
import { closeSheet, openSheet, sheet } from "/static/kit/js/sheet.js";
import { pointsFor } from "../ladder.js";
import { answerCard, guessForm, optionGrid, verdict, wordRows } from "../parts/answering.js";
import { clueCard, rungRow } from "../parts/clues.js";
import { helpSheet } from "../parts/help.js";
import { askForClue, goOn, guess, leaveQuiz, pick, quiz, startQuiz } from "./flow.js";
import { cardOf, isAgain, isLastClue, missedIn, scoreOf } from "./quiz.js";
import { soundSwitches } from "./setup-screen.js";

const menuSheet = () =>
  sheet(
    _("Paused"),
    [
      h("div", soundSwitches()),
      button(_("How to play"), () => openSheet(helpSheet)),
      button(_("Leave this quiz"), leaveQuiz, { class: "danger" }),
    ],
    primary(_("Resume"), closeSheet),
  );

/** @param {string} name @param {Child[]} stage @param {Child[]} actions */
function frame(name, stage, actions) {
  const { turn, cards } = quiz();
  const title = isAgain(quiz())
    ? _("Second chance")
    : _("Word %(number)s of %(count)s", { number: turn + 1, count: cards.length });
  const before = iconButton("pause", _("Pause"), () => openSheet(menuSheet));
  const after = h("output.own-score", { "aria-label": _("Your score") }, scoreOf(quiz()));
  return roundLayout(
    { key: `${name}-${turn}`, sky: "study", class: name, title, before, after },
    stage,
    actions,
  );
}

export function clueScreen() {
  const { shown, wrong } = quiz();
  const { clues, options } = cardOf(quiz());
  const rungs = clues.map(({ kind }, at) => ({ kind, points: pointsFor(at + 1, isAgain(quiz())) }));
  return frame(
    "clue",
    [rungRow(rungs, shown), clueCard(clues.slice(0, shown))],
    [
      Boolean(wrong) && verdict(false, _("Not “%(guess)s”. Here is another clue.", { guess: wrong })),
      options.length ? optionGrid(options, pick) : guessForm(guess),
      button(isLastClue(quiz()) ? _("Show the answer") : _("Another clue"), askForClue, {
        "data-meaning": shown,
      }),
    ],
  );
}

export function answerScreen() {
  const { won, turn, queue } = quiz();
  const missed = isAgain(quiz()) ? _("Not this time.") : _("Not this time. This word will come back.");
  const label = turn + 1 === queue.length ? _("See the results") : _("Next word");
  return frame(
    "answer",
    [
      verdict(won[turn] > 0, won[turn] ? _("Right! +%(points)s", { points: won[turn] }) : missed),
      answerCard(cardOf(quiz()).word),
    ],
    [primary(label, goOn, { "data-next": true })],
  );
}

export function resultScreen() {
  const { cards, best = 0 } = quiz();
  const [score, missed] = [scoreOf(quiz()), missedIn(quiz())];
  const got = { right: cards.length - missed.length, count: cards.length };
  return roundLayout(
    { key: "result", sky: "study", title: _("Case closed") },
    [
      score > 0 && picture("rosette", "rosette"),
      h("p.final-score", _("%(points)s points", { points: score })),
      h("p.line", _("You got %(right)s of %(count)s the first time they came up.", got)),
      best > 0 &&
        hint(score > best ? _("That is your best yet!") : _("Your best is %(points)s.", { points: best })),
      missed.length > 0 && panel(_("These will come back"), [wordRows(missed)]),
    ],
    [primary(_("Play again"), startQuiz), button(_("Change words or settings"), leaveQuiz)],
  );
}
