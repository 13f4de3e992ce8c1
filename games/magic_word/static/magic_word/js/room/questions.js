/** Typed questions: those that wait for the Mayor, under those just answered. */

import { iconButton } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { act } from "/static/rooms/js/connection.js";
import { avatar, secondsTo } from "/static/rooms/js/parts.js";
import { mySeat, nameOf, room } from "/static/rooms/js/state.js";
import { choose, waitingQuestions } from "./asker.js";
import { tokenImage } from "./board.js";
import { isAnswerer, round, view } from "./view.js";

/** @typedef {import("./view.js").Question} Question */

const FADING_SECONDS = 3;

/** @param {Question | undefined} current */
export function questionList(current) {
  const waiting = waitingQuestions().sort(
    (a, b) => Number(b.match === "guess") - Number(a.match === "guess"),
  );
  const answered = view().questions.filter(
    ({ answer, fades_at }) => answer !== null && secondsTo(fades_at ?? Infinity) > 0,
  );
  answered.sort((a, b) => (b.answer ?? 0) - (a.answer ?? 0));
  const queue = waiting.map((question) => waitingRow(question, question === current));
  const answers = answered.map(answeredRow);
  // The Mayor wants the queue first, and the others the newest answer.
  const rows = isAnswerer()
    ? [...queue, ...answers.slice(0, 1)]
    : [...answers.slice(0, 2), ...queue, ...answers.slice(2)];
  return h("ol.questions", rows);
}

/** @param {Question} question @param {Child} [flag] */
const wording = ({ seat, text }, flag) => [
  avatar(room().seats[seat]),
  h("span.asked", h("small", nameOf(seat), flag), text),
];

/** @param {Question} question @param {boolean} current */
function waitingRow(question, current) {
  const { id, seat, match } = question;
  const flag =
    match &&
    h("span.tag", { class: match }, match === "guess" ? _("That is the word!") : _("Contains the word"));
  const drop = async () => (await act({ type: "drop", question: id })) && current && choose({});
  return h(
    "li.question",
    { key: id, class: [current && "current", match] },
    isAnswerer()
      ? h(
          "button",
          { type: "button", "aria-pressed": current, onclick: () => choose({ question: id }) },
          wording(question, flag),
        )
      : h("div", wording(question)),
    ((isAnswerer() && match !== "guess") || seat === mySeat()) &&
      iconButton("close", isAnswerer() ? _("Skip this question") : _("Withdraw"), drop),
  );
}

/** @param {Question} question */
function answeredRow(question) {
  const { id, answer, fades_at } = question;
  const left = fades_at === null ? 1 : Math.min(1, secondsTo(fades_at) / FADING_SECONDS);
  return h(
    "li.question.answered",
    { key: `answered-${id}`, vars: { left } },
    h("div", wording(question)),
    tokenImage(round().given[answer ?? 0].token),
  );
}
