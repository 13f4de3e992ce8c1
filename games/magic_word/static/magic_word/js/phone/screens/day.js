import { h } from "../../../../kit/js/dom.js";
import { _, book } from "../../../../kit/js/i18n.js";
import { icon } from "../../../../kit/js/icons.js";
import { bigWord, button, choice, hint, iconButton, picture, primary } from "../../../../kit/js/parts.js";
import { claim, endDay, give, held, takeBack, tokensLeft, withdrawClaim } from "../game/day.js";
import { change, nameOf, round, seats } from "../game/round.js";
import { cover, frame, isUncovered, ring, uncover } from "./frame.js";

const ANSWERS = ["yes", "no", "maybe", "so_close", "way_off"];
/** Longer than a tap, which would flash the word at the whole table. */
const PEEK_HOLD_MS = 300;

/** Who gets the next token; null is the middle of the table. */
let asker = { round: 0, seat: /** @type {number | null} */ (null) };
const askerSeat = () => (asker.round === round().id ? asker.seat : null);
const askers = () => seats().filter((seat) => seat !== round().deal?.mayor);

export function dayScreen() {
  const { claim: claimed, deal } = round();
  if (claimed) return claimScreen();
  const screen = { key: "day", sky: /** @type {const} */ ("day"), title: _("Find the magic word") };
  const correct = primary([picture("token-correct"), _("Correct!")], () => {
    change({ guesser: askerSeat() });
    claim("correct");
  });
  const peeked = isUncovered(PEEK_HOLD_MS) && h("div.peeked.plate", {}, bigWord(round().word));
  if (!deal) {
    return frame(
      screen,
      [ring(), h("p.power", {}, _("Ask yes-or-no questions. The Mayor answers only with tokens.")), peeked],
      [peekButton(), correct, button(_("Out of Yes/No tokens"), () => claim("spent"))],
    );
  }
  const undo = iconButton("undo", _("Take back the last token"), takeBack, {
    disabled: !round().given.length,
  });
  return frame(
    screen,
    [h("div.dashboard", { class: askers().length <= 5 && "roomy" }, ring(), supply()), table(), peeked],
    [tray(), h("div.day-buttons", {}, undo, peekButton(), correct)],
  );
}

function peekButton() {
  return h(
    "button.btn.peek",
    {
      type: "button",
      onpointerdown: uncover,
      onpointerup: cover,
      onpointerleave: cover,
      onpointercancel: cover,
      onblur: cover,
      onkeyup: cover,
      onkeydown: (/** @type {KeyboardEvent} */ event) => [" ", "Enter"].includes(event.key) && uncover(),
      oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
    },
    icon("eye"),
    round().deal ? _("Hold to peek") : _("Mayor: hold to peek"),
  );
}

function supply() {
  /** @param {string} label @param {string[]} tokens */
  const stock = (label, tokens) =>
    h(
      "p",
      {},
      tokens.map((token) => picture(`token-${token}`)),
      h("b", {}, tokensLeft(tokens[0])),
      h("small", {}, label),
    );
  return h("div.supply", {}, stock(_("Yes/No left"), ["yes", "no"]), stock(_("Maybe left"), ["maybe"]));
}

function table() {
  /** @param {number | null} seat */
  const place = (seat) =>
    choice(
      [h("b", {}, seat === null ? _("Middle of the table") : nameOf(seat)), pile(seat)],
      seat === askerSeat(),
      () => {
        asker = { round: round().id, seat };
      },
      { class: seat === null && "middle" },
    );
  return h("div.seats", { class: askers().length > 9 && "crowded" }, [...askers(), null].map(place));
}

/** The tokens that lie before a player. @param {number | null} seat */
export function pile(seat) {
  /** @param {string} token */
  const stack = (token) =>
    h(
      "span",
      { key: `${token}-${held(token, seat)}` },
      picture(`token-${token}`),
      h("span.unseen", {}, ` ${book().tokens[token].name} `),
      held(token, seat),
    );
  return h("span.pile", {}, ANSWERS.filter((token) => held(token, seat)).map(stack));
}

function tray() {
  const seat = askerSeat();
  /** @param {string} token */
  const piece = (token) => {
    const { name, movable } = book().tokens[token];
    const disabled = !tokensLeft(token) || (seat === null && !movable);
    return h(
      "button",
      { type: "button", disabled, onclick: () => give(token, seat) },
      picture(`token-${token}`),
      name,
    );
  };
  return [
    hint(seat === null ? _("Tap who asked, then a token.") : _("Answer %(name)s", { name: nameOf(seat) })),
    h("div.tray", {}, ANSWERS.map(piece)),
  ];
}

/** Going back lies where the button that led here was, so that a second stray tap undoes the first. */
function claimScreen() {
  const { claim: claimed, deal, guesser } = round();
  const back = button(
    deal && claimed === "spent" ? _("Take back the last token") : _("No, keep playing"),
    () => {
      // The peek button may have left the screen with a finger still on it.
      cover();
      withdrawClaim();
    },
  );
  if (claimed === "spent") {
    return frame(
      { key: "claim", sky: "day", title: _("Out of Yes/No tokens?") },
      [
        h("div.big-tokens", {}, picture("token-yes"), picture("token-no")),
        h("p.line", {}, _("That ends the day and reveals the word.")),
        primary(_("Yes, end the day"), () => endDay(false)),
      ],
      [back],
    );
  }
  /** @param {number} seat */
  const finder = (seat) => choice(nameOf(seat), seat === guesser, () => change({ guesser: seat }));
  return frame(
    { key: "claim", sky: "day", title: _("Was the word found?") },
    [
      h("div.big-tokens", {}, picture("token-correct")),
      h("p.line", {}, deal ? _("Who gets the Correct token?") : _("Only the exact word counts.")),
      deal && h("div.names", {}, askers().map(finder)),
      primary(_("Yes, it was found"), () => endDay(true), { disabled: deal !== null && guesser === null }),
    ],
    [back],
  );
}
