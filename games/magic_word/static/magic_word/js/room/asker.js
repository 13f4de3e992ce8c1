/** Whom the Mayor's next token is for. It never passes to another question unless the Mayor sends it there. */

import { moment, view } from "./view.js";

/** @typedef {{seat: number | null, question?: import("./view.js").Question}} Asker a seat of null is the middle of the table */

/** A speaker, or a typed question. It holds for one token. @type {{until: string, seat?: number | null, question?: number}} */
let chosen = { until: "" };

const turn = () => [moment(), view().answers].join();

export const waitingQuestions = () => view().questions.filter(({ answer }) => answer === null);

/** @param {{seat?: number | null, question?: number}} target with neither, the oldest question */
export function choose(target) {
  chosen = { until: turn(), ...target };
}

/** @returns {Asker | null} */
export function asker() {
  const waiting = waitingQuestions();
  if (chosen.until !== turn()) choose({});
  if (chosen.seat !== undefined) return { seat: chosen.seat };
  if (!waiting.length) choose({});
  chosen.question ??= (waiting.find(({ match }) => match !== "guess") ?? waiting.at(0))?.id;
  const question = waiting.find(({ id }) => id === chosen.question);
  return question ? { seat: question.seat, question } : null;
}

/** Whom Correct is for: a speaker whom the Mayor tapped, or else whoever typed the word. @param {Asker | null} to */
export function finder(to) {
  const guess = waitingQuestions().find(({ match }) => match === "guess");
  const isSpeaker = typeof to?.seat === "number" && !to.question;
  return guess && !isSpeaker ? { seat: guess.seat, question: guess } : to;
}
