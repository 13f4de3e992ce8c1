import { button, choice, dotted, hint, primary } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { picture, ring } from "/static/kit/js/pieces.js";
import { closeSheet, openSheet, sheet } from "/static/kit/js/sheet.js";
import { act, isWaiting } from "/static/rooms/js/connection.js";
import { lineForm } from "/static/rooms/js/parts.js";
import { frame } from "/static/rooms/js/run.js";
import { mySeat, nameOf, room } from "/static/rooms/js/state.js";
import { answerPrompt, correctButton, stocks, tray, undoButton } from "../parts/tokens.js";
import { book } from "../rulebook.js";
import { absence } from "./absence.js";
import { asker, choose, finder, waitingQuestions } from "./asker.js";
import { place, tokenImage } from "./board.js";
import { holdButton, secrets } from "./card.js";
import { questionList } from "./questions.js";
import { isAnswerer, round, seats, secondsLeft, tokensLeft, view } from "./view.js";

/** @typedef {import("./asker.js").Asker} Asker */

export function dayScreen() {
  const answering = isAnswerer() ? asker() : null;
  const usual = isAnswerer() ? _("Answer with tokens") : _("Find the magic word");
  const title = view().overtime ? _("Time is up. Last answers!") : usual;
  return frame(
    { key: "day", sky: "day", title },
    [
      h("div.dashboard", ring(secondsLeft(), view().seconds), supply()),
      h(
        "div.board",
        { tabindex: 0, role: "group", "aria-label": title },
        questionList(answering?.question),
        table(answering),
      ),
      secrets(),
    ],
    isAnswerer() ? mayorsActions(answering) : [absence(), askingLine(), holdButton()],
  );
}

/** @param {number} seat */
const asks = (seat) => seat !== round().mayor && !view().stand_ins.includes(seat);

function askingLine() {
  const [seat, name] = [mySeat(), nameOf(view().answerer)];
  if (view().overtime) return false;
  if (seat !== null && !asks(seat))
    return hint(_("%(name)s answers now. You know the word, so stay silent.", { name }));
  return seat !== null && room().typing
    ? lineForm(_("Ask aloud, or type here"), (text) => act({ type: "ask", text }))
    : !view().stalled && hint(_("Ask %(name)s yes-or-no questions.", { name }));
}

function supply() {
  const { answerer, stalled } = view();
  const office = answerer === round().mayor ? book().roles.mayor.name : _("Stand-in");
  const name = h("span", h("small", dotted([office, stalled && _("Away")])), nameOf(answerer));
  const mayor = h("p.mayor", picture("mayor", "medallion"), name);
  return h("div.supply", mayor, h("div", stocks(tokensLeft, "span.unseen")));
}

/** @param {Asker | null} answering */
function table(answering) {
  const askers = seats().filter(asks);
  const last = round().given.at(-1);
  /** @param {number | null} seat */
  const one = (seat) => {
    const mark = last?.to === seat && h("span.latest", { key: view().answers }, tokenImage(last.token));
    const props = {
      class: seat === null ? "middle" : seat === mySeat() && "own",
      "data-meaning": String(seat),
    };
    const pressed = answering?.seat === seat && !answering.question;
    return isAnswerer()
      ? choice(place(seat, mark), pressed, () => choose(pressed ? {} : { seat }), props)
      : h("div.choice", props, place(seat, mark));
  };
  const middle = isAnswerer() || round().given.some(({ to }) => to === null) ? [null] : [];
  const said =
    last &&
    `${last.to === null ? _("Middle of the table") : nameOf(last.to)}: ${book().tokens[last.token].name}`;
  return h(
    "div.places",
    { class: askers.length > 8 && "crowded" },
    [...askers, ...middle].map(one),
    h("p.unseen", { role: "status" }, said),
  );
}

/** @param {Asker} to @param {string} token */
const award = (to, token) =>
  act({ type: "answer", token, to: to.seat, question: to.question?.id, answers: view().answers });

/** @param {Asker | null} to */
function prompt(to) {
  if (to?.question) return h("b", `${nameOf(to.question.seat)}: ${to.question.text}`);
  if (!to && waitingQuestions().length) return _("That question was withdrawn. Tap the next one.");
  return answerPrompt(typeof to?.seat === "number" ? nameOf(to.seat) : null);
}

/** @param {Asker | null} to */
function mayorsActions(to) {
  const { answers, stand_ins } = view();
  const takeBack = () => isWaiting() || act({ type: "take_back", answers });
  const undo = undoButton(takeBack, !round().given.length);
  const found = finder(to);
  const correct = correctButton(() => found && confirmCorrect(found), typeof found?.seat !== "number");
  // Only Correct answers the word, and no token goes anywhere while a question is to be chosen.
  const isShut = to ? to.question?.match === "guess" : waitingQuestions().length > 0;
  const give = (/** @type {string} */ token) => isWaiting() || award(to ?? { seat: null }, token);
  const tokens = tray(isShut ? () => 0 : tokensLeft, typeof to?.seat === "number", give);
  return [
    stand_ins.length > 0 && hint(_("You stand in for the Mayor. The word is on your card.")),
    h("p.hint.answering", prompt(to)),
    h("div", { "data-meaning": [answers, to?.question?.id] }, tokens),
    h("div.day-buttons", { "data-meaning": answers }, undo, holdButton(), correct),
  ];
}

/** @param {Asker} to */
function confirmCorrect(to) {
  const name = nameOf(to.seat ?? 0);
  openSheet(() =>
    sheet(
      _("Did %(name)s find it?", { name }),
      [to.question && h("p.line", to.question.text), hint(_("Only the exact word counts."))],
      [
        primary(_("Yes, it was found"), () => isWaiting() || award(to, "correct")),
        button(_("No, keep playing"), closeSheet),
      ],
    ),
  );
}
