/** The vote: by pointing, or by passing the phone. */

import { hint, primary, quiet } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { picture, progressDots, ring } from "/static/kit/js/pieces.js";
import { closeSheet, openSheet, sheet } from "/static/kit/js/sheet.js";
import { ballot, namesOf, tally, whoLine } from "../parts/table.js";
import { mark } from "../parts/tunes.js";
import { backToTurn, remindedLine } from "./describing.js";
import { begin, castBallot, closeVote, places, round, seats, secondsLeft, setup } from "./flow.js";
import { frame, people } from "./frame.js";

/** Names that are tapped but not confirmed. They belong to one step of one round. */
let draft = { step: "", seats: /** @type {number[]} */ ([]) };

const thisStep = () => [round().since, round().phase, round().step, round().counted.length].join();
const picked = () => (draft.step === thisStep() ? draft.seats : []);

/** @param {number[]} candidates */
const picker = (candidates) =>
  ballot(people, candidates, picked(), places(), (chosen) => {
    draft = { step: thisStep(), seats: chosen };
  });

function tieSheet() {
  const giveUp = () => {
    closeSheet();
    closeVote(picked().length < places() ? picked() : []);
  };
  return sheet(
    _("A tie"),
    [
      h("p", _("Point once more, at one of those who tied. If it is still a tie, they all go free.")),
      places() > 1 &&
        picked().length === 1 &&
        hint(_("Already accused: %(names)s", { names: namesOf(people, picked()) })),
    ],
    [primary(_("Point again"), closeSheet), quiet(_("Still tied: let them go"), giveUp)],
  );
}

export function voteScreen() {
  const { candidates, counted, accused, speakers, pace } = round();
  const left = secondsLeft(pace.vote_seconds);
  const inSecret = setup.value.secretBallot || counted.length > 0;
  mark(`vote ${counted.length} ${left > 0}`, left ? "vote" : "time");
  const advice = counted.length
    ? _("A tie. Vote again between: %(names)s", { names: namesOf(people, candidates) })
    : inSecret
      ? _("Talk it over. Then pass the phone round to vote.")
      : _("Talk it over. Then all point on three, and tap who got the most votes.");
  return frame(
    counted.length ? "runoff" : "vote",
    whoLine(places()),
    [
      h("div.spotlight.brief", h("p", advice), ring(left, pace.vote_seconds)),
      accused.length > 0 && hint(_("Already accused: %(names)s", { names: namesOf(people, accused) })),
      counted.length ? tally(people, counted[0]) : inSecret ? picture("vote", "emblem") : picker(candidates),
      remindedLine(),
    ],
    [
      !counted.length &&
        h(
          "div.asides",
          backToTurn(_("Previous player"), speakers.length - 1),
          !inSecret && quiet(_("It is a tie"), () => openSheet(tieSheet)),
        ),
      inSecret
        ? primary(_("Start voting"), () => begin("ballot"))
        : primary(_("Unmask"), () => closeVote(picked()), { disabled: picked().length < places() }),
    ],
  );
}

export function ballotScreen() {
  const { candidates, step } = round();
  return frame(
    `ballot-${step}`,
    _("%(name)s votes", { name: people.name(step) }),
    [
      progressDots(seats().length, step),
      h("p.line", whoLine(places())),
      picker(candidates.filter((seat) => seat !== step)),
    ],
    [primary(_("Cast my vote"), () => castBallot(picked()), { disabled: picked().length < places() })],
  );
}
