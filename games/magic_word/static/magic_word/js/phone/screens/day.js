import { button, choice, hint, primary } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { isHeld, peekButton } from "/static/kit/js/hold.js";
import { _ } from "/static/kit/js/i18n.js";
import { bigWord, lineWidth, picture } from "/static/kit/js/pieces.js";
import { answerPrompt, correctButton, pile, stocks, tray, undoButton } from "../../parts/tokens.js";
import { claim, endDay, give, PEEK_MS, takeBack, tokensLeft, withdrawClaim } from "../game/day.js";
import { change, nameOf, round, seats } from "../game/round.js";
import { clock, frame } from "./frame.js";

const DOUBLE_TAP_MS = 500;
let tokenMovedAt = 0;

/** A double tap moves one token. @param {() => unknown} move */
function moveToken(move) {
  if (Math.abs(Date.now() - tokenMovedAt) < DOUBLE_TAP_MS) return;
  tokenMovedAt = Date.now();
  move();
}

/** Who gets the next token; null is the middle of the table. */
let asker = { round: 0, seat: /** @type {number | null} */ (null) };
const askerSeat = () => (asker.round === round().id ? asker.seat : null);
const askers = () => seats().filter((seat) => seat !== round().deal?.mayor);

export function dayScreen() {
  const { deal, word } = round();
  const scene = { key: "day", sky: "day", title: _("Find the magic word") };
  const seat = askerSeat();
  const correct = correctButton(() => {
    change({ guesser: seat });
    claim("correct");
  });
  const peeked =
    isHeld(PEEK_MS.announced) &&
    h(
      "div.peeked.plate",
      isHeld(PEEK_MS.shown) ? bigWord(word) : h("p.line", _("Mayor, hide the screen and keep holding…")),
    );
  if (!deal) {
    return frame(
      scene,
      [clock(), h("p.power", _("Ask yes-or-no questions. The Mayor answers only with tokens.")), peeked],
      [
        peekButton(_("Mayor: hold to peek")),
        correct,
        button(_("Out of Yes/No tokens"), () => claim("spent")),
      ],
    );
  }
  const stock = h("div.supply", stocks(tokensLeft, "small"));
  return frame(
    scene,
    [h("div.dashboard", { class: askers().length <= 5 && "roomy" }, clock(), stock), table(), peeked],
    [
      hint(answerPrompt(seat === null ? null : nameOf(seat))),
      tray(tokensLeft, seat !== null, (token) => moveToken(() => give(token, seat))),
      h(
        "div.day-buttons",
        undoButton(() => moveToken(takeBack), !round().given.length),
        peekButton(_("Mayor: hold to peek")),
        correct,
      ),
    ],
  );
}

function table() {
  /** @param {number | null} seat */
  const place = (seat) =>
    choice(
      [placeName(seat), pile(round().given, tokensLeft, seat)],
      seat === askerSeat(),
      () => {
        if (seat !== askerSeat()) tokenMovedAt = 0;
        asker = { round: round().id, seat };
      },
      { class: seat === null && "middle" },
    );
  const places = [...askers(), null];
  const size = places.length > 12 ? "crowded" : places.length > 6 && "full";
  return h("div.seats", { class: size }, places.map(place));
}

/** Sized to fit its place unbroken. @param {number | null} seat */
export function placeName(seat) {
  const name = seat === null ? _("Middle of the table") : nameOf(seat);
  return h("b.place-name", { vars: { ems: Math.max(...name.split(" ").map(lineWidth)) } }, name);
}

/** Going back lies where the button that led here was, so that a second stray tap undoes the first. */
export function claimScreen() {
  const { claim: claimed, deal, guesser, phase } = round();
  const undoes = deal && claimed === "spent";
  const no = phase === "day" ? _("No, keep playing") : _("No, it was missed");
  const back = button(undoes ? _("Take back the last token") : no, withdrawClaim);
  if (claimed === "spent") {
    return frame(
      { key: "claim", sky: "day", title: _("Out of Yes/No tokens?") },
      [
        h("div.big-tokens", picture("token-yes"), picture("token-no")),
        h("p.line", _("That ends the day and reveals the word.")),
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
      h("div.big-tokens", picture("token-correct")),
      h("p.line", deal ? _("Who gets the Correct token?") : _("Only the exact word counts.")),
      deal && h("div.names", askers().map(finder)),
      primary(_("Yes, it was found"), () => endDay(true), { disabled: deal !== null && guesser === null }),
    ],
    [back],
  );
}
