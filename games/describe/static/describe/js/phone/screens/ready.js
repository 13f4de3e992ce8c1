/** Between turns: whose turn it is, and how it is played. */

import { dotted, hint, iconButton, primary, quiet } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _, ngettext } from "/static/kit/js/i18n.js";
import { clockTime, picture } from "/static/kit/js/pieces.js";
import { openSheet } from "/static/kit/js/sheet.js";
import { freshTotal } from "/static/supply/js/phone/pool.js";
import { wordsAreComing } from "/static/supply/js/phone/shortage.js";
import { inBowl, nextSlot } from "../../rules/game.js";
import { backToStart, beginTurn, game, reopenReview } from "../flow.js";
import { askForTilt, tilt } from "../inputs.js";
import { needsOf, setup } from "../settings.js";
import { kindTexts } from "../texts.js";
import { frame, isTogether, mascot, roundTitle, scoreStrip, sideName } from "./parts.js";
import { helpSheet } from "./sheets.js";

/** @typedef {import("../../rules/turn.js").Kind} Kind */

const FEW_WORDS = 5;

/** @param {Kind} kind @param {() => unknown} go */
export const afterAskingForTilt = (kind, go) => (kind === "forehead" ? () => askForTilt().then(go) : go);

/** @param {Kind} kind */
function advice(kind) {
  if (setup.value.large) return _("Whoever guesses turns their back to the screen.");
  if (kind === "forehead") {
    return tilt.works || tilt.canAsk
      ? _("Tilt down for got it, and up to pass. Tapping works too.")
      : _("Tilting does not work here. Tap the card for got it, or use the buttons.");
  }
  if (kind === "draw")
    return _("Get paper and a pen. Each word hides itself, so the phone can lie on the table.");
  return isTogether()
    ? _("Swap over each turn. Only one of you may see the screen.")
    : _("Keep the screen from your team. A rival may watch for fouls.");
}

export function readyScreen() {
  const { bowl, turns, rules } = game();
  const { team, round, kind, seconds } = /** @type {import("../../rules/turn.js").Slot} */ (nextSlot(game()));
  const { name, how } = kindTexts()[kind];
  const isFree = kind === "explain" && !needsOf(!bowl).forbidden;
  const task = isFree ? _("Say anything but the word or a part of it.") : how;
  const left = inBowl(game(), round).length;
  const waiting = !bowl && wordsAreComing();
  const facts = [
    clockTime(seconds),
    bowl && ngettext("%(count)s word in the bowl", "%(count)s words in the bowl", left),
  ];
  return frame(
    {
      key: "ready",
      title: roundTitle(round),
      class: `team-${team}`,
      before: iconButton("back", _("Back to start"), backToStart),
      after: iconButton("help", _("Help"), () => openSheet(helpSheet)),
    },
    [
      scoreStrip(team),
      h("div.billing", mascot(team), h("h2", h("small", _("Up next")), h("bdi", sideName(team)))),
      h("div.task", picture(kind), h("div", h("h3", name, h("small", dotted(facts))), h("p", task))),
      hint(advice(kind)),
      seconds < rules.seconds && hint(_("You emptied the bowl, so you go on with the time that was left.")),
      !bowl &&
        !waiting &&
        freshTotal() < FEW_WORDS &&
        hint(_("New words are running out, so earlier ones will return.")),
    ],
    [
      primary(waiting ? _("Fetching words…") : _("Start the turn"), afterAskingForTilt(kind, beginTurn), {
        "aria-busy": waiting,
        disabled: waiting,
      }),
      turns.length > 0 && quiet(_("Correct the last turn"), reopenReview),
    ],
  );
}
