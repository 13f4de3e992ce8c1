/** After a turn: its words, each of which can be marked again. */

import { choice, hint, primary } from "/static/kit/js/controls.js";
import { h, listOf } from "/static/kit/js/dom.js";
import { isHeld, peekButton } from "/static/kit/js/hold.js";
import { _ } from "/static/kit/js/i18n.js";
import { inBowl, nextSlot, points } from "../../rules/game.js";
import { acceptReview, correctWord, game, turn } from "../flow.js";
import { resultNames, signed } from "../texts.js";
import { frame, mascot, sideName, sign, wordLabel } from "./parts.js";

const RESULTS = /** @type {const} */ (["got", "pass", "foul"]);

/** A word that goes back in the bowl has still to be guessed. @param {import("../../rules/turn.js").Played} played */
const isSecret = ({ result }) => game().bowl !== null && result !== "got";

/** @param {import("../../rules/turn.js").Played} played @param {number} index */
function row(played, index) {
  const { card, result, late } = played;
  const covered = isSecret(played) && !isHeld();
  const label = covered ? _("Hidden word %(number)s", { number: index + 1 }) : card.text;
  const choices = RESULTS.map((each) =>
    choice(sign(each), each === result, () => correctWord(card.key, each), {
      class: each,
      "aria-label": resultNames()[each],
      title: resultNames()[each],
    }),
  );
  const note = late && result === "pass" && !turn().cutShort ? _("On the buzzer") : resultNames()[result];
  return h(
    "div",
    { role: "group", "aria-label": label, class: result },
    h("span.titled", h("b", covered ? label : wordLabel(card)), h("small", note)),
    choices,
  );
}

function title() {
  if (game().bowl && !inBowl(game(), turn().round).length) return _("The bowl is empty!");
  if (turn().cutShort) return _("Turn over");
  return turn().left > 0 ? _("No words left") : _("Time's up!");
}

export function reviewScreen() {
  const { team, played } = turn();
  return frame(
    { key: "review", title: title(), class: `team-${team}` },
    [
      h(
        "div.billing",
        mascot(team),
        h("h2", h("small", h("bdi", sideName(team))), h("output", signed(points(game(), turn())))),
      ),
      hint(_("Marked wrongly, or guessed on the buzzer? Change it here.")),
      h("section.panel", listOf("div.review", played, row)),
    ],
    [
      played.some(isSecret) && peekButton(_("Hold to see the hidden words")),
      primary(nextSlot(game()) ? _("Next turn") : _("See the result"), acceptReview),
    ],
  );
}
