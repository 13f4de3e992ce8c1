import { button, choice, hint, notice, panel, primary, quiet, toggled } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { scorePanel } from "/static/kit/js/pieces.js";
import { openSheet } from "/static/kit/js/sheet.js";
import { resultScene, victors, whoWasWho } from "../../parts/outcome.js";
import { count } from "../../rules.js";
import { beginCorrection } from "../game/day.js";
import { backToStart } from "../game/flow.js";
import { change, nameOf, round, seats } from "../game/round.js";
import { evening, record, standings } from "../game/score.js";
import { levelSheet, requestStart } from "../sheets/start.js";
import { wordPlate } from "./ending.js";
import { frame } from "./frame.js";

/** @typedef {import("../../rules.js").Verdict} Verdict */

export function resultScreen() {
  const { deal, pointings } = round();
  const verdict = /** @type {Verdict} */ (round().verdict);
  return frame(
    resultScene(verdict),
    [
      victors(verdict),
      wordPlate(),
      deal ? whoWasWho({ deal, pointings, verdict }, nameOf) : claimPoints(verdict),
      scorePanel(standings(), evening().length, hint(teamScore())),
      quiet(_("Correct the result"), beginCorrection),
    ],
    [
      !deal && hint(_("Shuffle and deal the cards first.")),
      primary(_("Play again"), requestStart),
      h(
        "div.pair",
        button(_("Change level"), () => openSheet(levelSheet)),
        button(_("Back to start"), backToStart),
      ),
    ],
  );
}

/** With cards on the table, only the players know who was on which team. @param {Verdict} verdict */
function claimPoints(verdict) {
  /** @param {number[]} winners */
  const award = (winners) => {
    change({ verdict: { ...verdict, winners }, uncorrected: undefined });
    record({ ...verdict, winners });
  };
  /** @param {number} seat */
  const flip = (seat) => award(toggled(verdict.winners, seat));
  const swap = () => award(seats().filter((seat) => !verdict.winners.includes(seat)));
  const teamChanged = (round().uncorrected?.verdict ?? verdict).team !== verdict.team;
  const doubt =
    teamChanged &&
    verdict.winners.length > 0 &&
    notice(
      h("p", _("The other team won. Are these still the winners?")),
      quiet(_("No, the others are"), swap),
    );
  const names = seats().map((seat) => choice(nameOf(seat), verdict.winners.includes(seat), () => flip(seat)));
  return panel(_("Tap the winners for a point each"), [doubt, h("div.names", names)]);
}

export function teamScore() {
  const teams = evening().map(({ team }) => team);
  return _("Village %(village)s : %(wolves)s Wolves", {
    village: count(teams, "village"),
    wolves: count(teams, "wolves"),
  });
}
