import { button, choice, hint, primary } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { isHeld, peekButton } from "/static/kit/js/hold.js";
import { _ } from "/static/kit/js/i18n.js";
import { bigWord, picture } from "/static/kit/js/pieces.js";
import { answerPrompt, correctButton, pile, stocks, tray, undoButton } from "../../parts/tokens.js";
import { claim, endDay, give, takeBack, tokensLeft, withdrawClaim } from "../game/day.js";
import { change, nameOf, round, seats } from "../game/round.js";
import { clock, frame } from "./frame.js";

/** Longer than a tap, which would flash the word at the whole table. */
const PEEK_HOLD_MS = 300;

/** Who gets the next token; null is the middle of the table. */
let asker = { round: 0, seat: /** @type {number | null} */ (null) };
const askerSeat = () => (asker.round === round().id ? asker.seat : null);
const askers = () => seats().filter((seat) => seat !== round().deal?.mayor);

export function dayScreen() {
  const { claim: claimed, deal } = round();
  if (claimed) return claimScreen();
  const scene = { key: "day", sky: "day", title: _("Find the magic word") };
  const seat = askerSeat();
  const correct = correctButton(() => {
    change({ guesser: seat });
    claim("correct");
  });
  const peeked = isHeld(PEEK_HOLD_MS) && h("div.peeked.plate", bigWord(round().word));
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
      tray(tokensLeft, seat !== null, (token) => give(token, seat)),
      h(
        "div.day-buttons",
        undoButton(takeBack, !round().given.length),
        peekButton(_("Hold to peek")),
        correct,
      ),
    ],
  );
}

function table() {
  /** @param {number | null} seat */
  const place = (seat) =>
    choice(
      [
        h("b", seat === null ? _("Middle of the table") : nameOf(seat)),
        pile(round().given, tokensLeft, seat),
      ],
      seat === askerSeat(),
      () => {
        asker = { round: round().id, seat };
      },
      { class: seat === null && "middle" },
    );
  return h("div.seats", { class: askers().length > 9 && "crowded" }, [...askers(), null].map(place));
}

/** Going back lies where the button that led here was, so that a second stray tap undoes the first. */
function claimScreen() {
  const { claim: claimed, deal, guesser } = round();
  const undoes = deal && claimed === "spent";
  const back = button(undoes ? _("Take back the last token") : _("No, keep playing"), withdrawClaim);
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
