/** Typed questions: those that wait for the Mayor, under those just answered. */

import { iconButton } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { act } from "/static/rooms/js/connection.js";
import { avatar, secondsTo } from "/static/rooms/js/parts.js";
import { mySeat, nameOf, room } from "/static/rooms/js/state.js";
import { tokenImage } from "./board.js";
import { isMayor, round, view } from "./view.js";

/** @typedef {import("./view.js").Question} Question */

const FADING_SECONDS = 3;

/** @param {Question | undefined} current @param {(id: number) => void} choose */
export function questionList(current, choose) {
  const waiting = view().questions.filter(({ answer }) => answer === null);
  const answered = view().questions.filter(
    ({ answer, fades_at }) => answer !== null && secondsTo(fades_at ?? Infinity) > 0,
  );
  answered.sort((a, b) => (b.answer ?? 0) - (a.answer ?? 0));
  const queue = waiting.map((question) => waitingRow(question, question === current, choose));
  const answers = answered.map(answeredRow);
  // The Mayor's queue must not move under a finger; the others want the newest answer first.
  const rows = isMayor()
    ? [...queue, ...answers.slice(0, 1)]
    : [...answers.slice(0, 2), ...queue, ...answers.slice(2)];
  return h("ol.questions", rows);
}

/** @param {Question} question @param {Child} [flag] */
const wording = ({ seat, text }, flag) => [
  avatar(room().seats[seat]),
  h("span.asked", h("small", nameOf(seat), flag), text),
];

/** @param {Question} question @param {boolean} current @param {(id: number) => void} choose */
function waitingRow(question, current, choose) {
  const { id, seat, match } = question;
  const flag =
    match &&
    h("span.tag", { class: match }, match === "guess" ? _("That is the word!") : _("Contains the word"));
  const drop = () => act({ type: "drop", question: id });
  return h(
    "li.question",
    { key: id, class: [current && "current", match] },
    isMayor()
      ? h(
          "button",
          { type: "button", "aria-pressed": current, onclick: () => choose(id) },
          wording(question, flag),
        )
      : h("div", wording(question)),
    (isMayor() || seat === mySeat()) &&
      iconButton("close", isMayor() ? _("Skip this question") : _("Withdraw"), drop),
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
