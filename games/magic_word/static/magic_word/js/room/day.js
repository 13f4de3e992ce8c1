import { button, choice, hint, primary } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { picture, ring } from "/static/kit/js/pieces.js";
import { closeSheet, openSheet, sheet } from "/static/kit/js/sheet.js";
import { act, isWaiting } from "/static/rooms/js/connection.js";
import { lineForm, secondsTo } from "/static/rooms/js/parts.js";
import { frame } from "/static/rooms/js/run.js";
import { mySeat, nameOf, room } from "/static/rooms/js/state.js";
import { answerPrompt, correctButton, stocks, tray, undoButton } from "../parts/tokens.js";
import { book } from "../rulebook.js";
import { place, tokenImage } from "./board.js";
import { holdButton, secrets } from "./card.js";
import { questionList } from "./questions.js";
import { isMayor, moment, round, seats, tokensLeft, view } from "./view.js";

/** Whom the Mayor is answering. A seat of null is the middle of the table. */
/** @typedef {{seat: number | null, question?: import("./view.js").Question}} Asker */

const DOUBLE_TAP_MS = 450;

/** @type {{moment: string, seat?: number | null, question?: number}} */
let chosen = { moment: "" };
let answeredAt = 0;

/** What the Mayor tapped, or else the oldest typed question, or else nobody. @returns {Asker | null} */
function asker() {
  const waiting = view().questions.filter(({ answer }) => answer === null);
  if (chosen.moment === moment() && chosen.seat !== undefined) return { seat: chosen.seat };
  const question =
    waiting.find(({ id }) => chosen.moment === moment() && id === chosen.question) ?? waiting[0];
  return question ? { seat: question.seat, question } : null;
}

/** @param {{seat?: number | null, question?: number}} target */
function choose(target) {
  chosen = { moment: moment(), ...target };
}

export function dayScreen() {
  const { deadline, mayor } = round();
  const answering = isMayor() ? asker() : null;
  const title = isMayor() ? _("Answer with tokens") : _("Find the magic word");
  const asking = mySeat() !== null && room().typing;
  return frame(
    { key: "day", sky: "day", title },
    [
      h("div.dashboard", ring(secondsTo(deadline), view().seconds), supply()),
      h(
        "div.board",
        { tabindex: 0, role: "group", "aria-label": title },
        questionList(answering?.question, (question) => choose({ question })),
        table(answering),
      ),
      secrets(),
    ],
    isMayor()
      ? mayorsActions(answering)
      : [
          asking
            ? lineForm(_("Ask aloud, or type here"), (text) => act({ type: "ask", text }))
            : hint(_("Ask %(name)s yes-or-no questions.", { name: nameOf(mayor) })),
          holdButton(),
        ],
  );
}

function supply() {
  const name = h("span", h("small", book().roles.mayor.name), nameOf(round().mayor));
  const mayor = h("p.mayor", picture("mayor", "medallion"), name);
  return h("div.supply", mayor, h("div", stocks(tokensLeft, "span.unseen")));
}

/** @param {Asker | null} answering */
function table(answering) {
  const askers = seats().filter((seat) => seat !== round().mayor);
  const last = round().given.at(-1);
  /** @param {number | null} seat */
  const one = (seat) => {
    const mark = last?.to === seat && h("span.latest", { key: view().answers }, tokenImage(last.token));
    const props = { class: seat === null ? "middle" : seat === mySeat() && "own" };
    const pressed = answering?.seat === seat && !answering.question;
    return isMayor()
      ? choice(place(seat, mark), pressed, () => choose(pressed ? {} : { seat }), props)
      : h("div.choice", props, place(seat, mark));
  };
  const middle = isMayor() || round().given.some(({ to }) => to === null) ? [null] : [];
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

/** @param {Asker} to @param {string} token */
async function give(to, token) {
  // The second half of a double tap would answer the next question in the queue.
  if (isWaiting() || Date.now() - answeredAt < DOUBLE_TAP_MS) return;
  answeredAt = Date.now();
  if ((await award(to, token)) && view().questions.some(({ answer }) => answer === null)) choose({});
}

/** @param {Asker | null} to */
function mayorsActions(to) {
  const person = typeof to?.seat === "number" ? nameOf(to.seat) : null;
  const takeBack = () => isWaiting() || act({ type: "take_back", answers: view().answers });
  const undo = undoButton(takeBack, !round().given.length);
  const correct = correctButton(() => to && confirmCorrect(to), !person);
  return [
    h("p.hint.answering", to?.question ? h("b", `${person}: ${to.question.text}`) : answerPrompt(person)),
    tray(tokensLeft, person !== null, (token) => give(to ?? { seat: null }, token)),
    h("div.day-buttons", undo, holdButton(), correct),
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
