import { h } from "../../../kit/js/dom.js";
import { _, book } from "../../../kit/js/i18n.js";
import { button, choice, hint, iconButton, picture, primary, sheet } from "../../../kit/js/parts.js";
import { closeSheet } from "../../../kit/js/sheet.js";
import { act, isWaiting } from "../../../rooms/js/connection.js";
import { lineForm, ring, showSheet } from "../../../rooms/js/parts.js";
import { frame } from "../../../rooms/js/run.js";
import { mySeat, nameOf, room } from "../../../rooms/js/state.js";
import { place, tokenImage } from "./board.js";
import { holdButton, secrets } from "./card.js";
import { questionList } from "./questions.js";
import { isMayor, moment, round, seats, view } from "./view.js";

/** Whom the Mayor is answering. A seat of null is the middle of the table. */
/** @typedef {{seat: number | null, question?: import("./view.js").Question}} Asker */

const ANSWERS = ["yes", "no", "maybe", "so_close", "way_off"];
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
      h("div.dashboard", {}, ring(deadline, view().seconds), supply()),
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
  const { tokens_left, mayor } = round();
  /** @param {string} label @param {string[]} tokens */
  const stock = (label, tokens) =>
    h(
      "p",
      {},
      tokens.map((token) => picture(`token-${token}`)),
      h("b", {}, tokens_left[tokens[0]]),
      h("span.unseen", {}, label),
    );
  return h(
    "div.supply",
    {},
    h(
      "p.mayor",
      {},
      picture("mayor", "medallion"),
      h("span", {}, h("small", {}, book().roles.mayor.name), nameOf(mayor)),
    ),
    h("div", {}, stock(_("Yes/No left"), ["yes", "no"]), stock(_("Maybe left"), ["maybe"])),
  );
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
async function give(to, token) {
  // The second half of a double tap would answer the next question in the queue.
  if (isWaiting() || Date.now() - answeredAt < DOUBLE_TAP_MS) return;
  answeredAt = Date.now();
  const action = { type: "answer", token, to: to.seat, question: to.question?.id, answers: view().answers };
  if ((await act(action)) && view().questions.some(({ answer }) => answer === null)) choose({});
}

/** @param {Asker | null} to */
function mayorsActions(to) {
  const person = typeof to?.seat === "number" ? nameOf(to.seat) : null;
  /** @param {string} token */
  const piece = (token) => {
    const { name, movable } = book().tokens[token];
    const disabled = !round().tokens_left[token] || !(person || movable);
    const onclick = () => give(to ?? { seat: null }, token);
    return h("button", { type: "button", disabled, onclick }, picture(`token-${token}`), name);
  };
  const takeBack = () => isWaiting() || act({ type: "take_back", answers: view().answers });
  const prompt = person ? _("Answer %(name)s", { name: person }) : _("Tap who asked, then a token.");
  return [
    h("p.hint.answering", {}, to?.question ? h("b", {}, `${person}: ${to.question.text}`) : prompt),
    h("div.tray", {}, ANSWERS.map(piece)),
    h(
      "div.day-buttons",
      {},
      iconButton("undo", _("Take back the last token"), takeBack, { disabled: !round().given.length }),
      holdButton(),
      primary([picture("token-correct"), _("Correct!")], () => to && confirmCorrect(to), {
        disabled: !person,
      }),
    ),
  ];
}

/** @param {Asker} to */
function confirmCorrect(to) {
  const name = nameOf(to.seat ?? 0);
  const award = () =>
    act({
      type: "answer",
      token: "correct",
      to: to.seat,
      question: to.question?.id,
      answers: view().answers,
    });
  showSheet(() =>
    sheet(
      _("Did %(name)s find it?", { name }),
      [to.question && h("p.line", {}, to.question.text), hint(_("Only the exact word counts."))],
      [
        primary(_("Yes, it was found"), () => isWaiting() || award()),
        button(_("No, keep playing"), closeSheet),
      ],
    ),
  );
}
