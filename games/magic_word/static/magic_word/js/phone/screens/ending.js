/** The hunt or the talk, and then the pointing. */

import { button, choice, hint, primary, quiet, titled } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { numberedSteps, picture } from "/static/kit/js/pieces.js";
import { roleNames } from "../../parts/cards.js";
import { foundWord, pointingScene } from "../../parts/outcome.js";
import { pile } from "../../parts/tokens.js";
import { book } from "../../rulebook.js";
import { seatsOf } from "../../rules.js";
import { mixOf } from "../../setup.js";
import { beginPointing, cancelCorrection, claim, declare, judge, tokensLeft } from "../game/day.js";
import { change, nameOf, round, seats } from "../game/round.js";
import { placeName } from "./day.js";
import { clock, frame } from "./frame.js";

/** @typedef {import("../../rules.js").Deal} Deal */

/** @param {string} key */
const screen = (key) => ({ key, ...pointingScene(round().found) });

/** @param {string[]} mix */
const preyNames = (mix) => roleNames(book().sighted.filter((role) => mix.includes(role))).join(", ");

/** @param {string[]} mix */
const apprenticeRule = (mix) =>
  mix.includes("apprentice") && _("If the Mayor holds that role, the Apprentice is the prey instead.");

export function wordPlate() {
  const { word, guesser } = round();
  return foundWord(word, guesser === null ? null : nameOf(guesser));
}

export function debateScreen() {
  const { found, deal, setup } = round();
  const mix = mixOf(setup);
  const wolves = found && deal && seatsOf(deal, ["werewolf"]).map(nameOf).join(", ");
  const advice = found
    ? _("The Werewolves show themselves, and still win if they point at their prey: %(roles)s.", {
        roles: preyNames(mix),
      })
    : _("Who is a Werewolf? Everyone may talk, and lie, the Mayor too.");
  const caveats = [apprenticeRule(mix), mix.includes("minion") && _("The Minion stays hidden.")];
  return frame(
    screen("debate"),
    [
      h("div.word-and-clock", wordPlate(), clock()),
      wolves && h("p.unmasked", picture("werewolf", "medallion"), titled(wolves, book().roles.werewolf.name)),
      evidence(),
      h("p.power", [advice, ...(found ? caveats : [])].filter(Boolean).join(" ")),
    ],
    [button(found ? _("Point now") : _("Vote now"), beginPointing), ...mending()],
  );
}

/** Who got which tokens. */
function evidence() {
  const { given, deal } = round();
  const places = [...seats(), null].filter((seat) =>
    seat === null ? given.some(({ to }) => to === null) : seat !== deal?.mayor,
  );
  const piles = places.map((seat) => h("li", placeName(seat), pile(given, tokensLeft, seat)));
  const size = places.length > 12 ? "crowded" : places.length > 4 && "full";
  return given.length > 0 && h("ul.evidence", { class: size }, piles);
}

/** A guess at the last second cannot be tapped in time, so it can be recorded until the round is left. */
const mending = () => [
  !round().found && quiet(_("Guessed just in time?"), () => claim("correct")),
  round().verdict && quiet(_("Keep the result as it was"), cancel),
];

function cancel() {
  correction = { round: 0, place: 0 };
  cancelCorrection();
}

export function pointScreen() {
  const { deal } = round();
  return deal ? enterPointings(deal) : askWhoWon();
}

/** The pointing that is being entered again, as a place in the list of those who point. */
let correction = { round: 0, place: 0 };

/** @param {Deal} deal */
function enterPointings(deal) {
  const { id, found, pointings, turn } = round();
  const pointers = found ? seatsOf(deal, ["werewolf"]) : seats();
  const current = correction.round === id ? Math.min(correction.place, turn) : turn;
  const pointer = pointers.at(current);
  /** @param {number | null} target */
  const enter = (target) => {
    correction = { round: 0, place: 0 };
    change({
      pointings: pointings.map((old, seat) => (seat === pointer ? target : old)),
      turn: Math.max(turn, current + 1),
    });
  };
  /** @param {number} seat @param {number} place */
  const entry = (seat, place) => {
    const target = pointings[seat];
    const blank = place < turn ? _("Nobody") : "?";
    const label = [nameOf(seat), " → ", h("b", target === null ? blank : nameOf(target))];
    return choice(label, seat === pointer, () => Object.assign(correction, { round: id, place }), {
      disabled: place > turn,
    });
  };
  /** @param {number} seat */
  const target = (seat) => choice(nameOf(seat), false, () => enter(seat), { disabled: seat === pointer });
  return frame(
    screen(`point-${current}`),
    [
      pointer === undefined
        ? h("p.line", _("All in. Tap an entry to correct it."))
        : [
            h("p.line", _("Whom did %(name)s point at?", { name: nameOf(pointer) })),
            h("div.names", seats().map(target)),
            quiet(_("Nobody in time"), () => enter(null)),
          ],
      h("div.ballots", pointers.map(entry)),
    ],
    [primary(_("Reveal the winner"), () => judge(deal), { disabled: pointer !== undefined }), ...mending()],
  );
}

function askWhoWon() {
  const { found, setup, verdict } = round();
  const winners = verdict?.winners ?? [];
  /** @param {string} ending @param {string} label */
  const outcome = (ending, label) => {
    const { team } = book().endings[ending];
    const winner = team === "village" ? _("The village wins") : _("The wolves win");
    return h(
      "button.row.outcome",
      { type: "button", class: team, onclick: () => declare({ ending, team, accused: [], winners }) },
      picture(team === "village" ? "villager" : "werewolf", "medallion"),
      titled(label, winner),
    );
  };
  const steps = found ? huntSteps(mixOf(setup)) : voteSteps(mixOf(setup));
  return frame(
    screen("point"),
    [numberedSteps(steps)],
    [
      hint(_("Who won?")),
      found
        ? [
            outcome("seer_safe", _("The Werewolves missed")),
            outcome("seer_caught", _("They found their prey")),
          ]
        : [
            outcome("wolf_caught", _("A wolf was caught")),
            outcome("wolf_safe", _("No wolf was caught")),
            outcome("vote_split", _("Nobody got two votes")),
          ],
      ...mending(),
    ],
  );
}

/** @param {string[]} mix */
function huntSteps(mix) {
  return [
    _("Each Werewolf points at one player. They need not agree."),
    _("Those players show their cards. A Mayor shows the secret role."),
    _("The prey: %(roles)s. One hit is enough.", { roles: preyNames(mix) }),
    apprenticeRule(mix),
    mix.includes("doppelganger") && _("A Doppelganger counts as the copied role."),
  ];
}

/** @param {string[]} mix */
function voteSteps(mix) {
  return [
    _("Everyone, the Mayor too, points at another player at the same moment."),
    _("All who have the most votes, and at least two, show their cards."),
    _("One Werewolf or Minion among them is enough for the village."),
    mix.includes("doppelganger") && _("A Doppelganger counts as the copied role."),
  ];
}
