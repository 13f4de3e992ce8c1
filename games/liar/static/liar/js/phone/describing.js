/** Passing the phone round, then taking turns. */

import { button, hint, primary, quiet } from "/static/kit/js/controls.js";
import { h, listOf } from "/static/kit/js/dom.js";
import { isHeld } from "/static/kit/js/hold.js";
import { _ } from "/static/kit/js/i18n.js";
import { progressDots, ring } from "/static/kit/js/pieces.js";
import { closeSheet, openSheet, sheet } from "/static/kit/js/sheet.js";
import { categoryTag, heldCard } from "../parts/card.js";
import { castLine, howToDescribe, lineup, namesOf, spotlight, turnsTitle } from "../parts/table.js";
import { mark } from "../parts/tunes.js";
import { cards, liarsOf } from "../rules.js";
import { begin, change, nextTurn, passOn, round, seats, secondsLeft } from "./flow.js";
import { frame, people } from "./frame.js";

/** Everyone keeps the phone this long, so a card that is quick to read does not show. */
const LOOK_MS = 2000;

let firstLook = { screen: "", at: 0 };

export function lookScreen() {
  const { secret, parts, step, since, reminding, reminded } = round();
  const seat = reminding ?? step;
  const screen = `${since} ${seat} ${reminded.length}`;
  if (isHeld() && firstLook.screen !== screen) firstLook = { screen, at: Date.now() };
  const disabled = firstLook.screen !== screen || Date.now() - firstLook.at < LOOK_MS;
  const onward = seat + 1 < parts.length ? _("Pass it on") : _("Start describing");
  // The title must not break inside "Player 4".
  const name = people.name(seat).replace(/ (?=\d)/, "\u00a0");
  if (reminding === null) mark(`look ${secret.word}`, "look");
  return frame(
    `look-${seat}`,
    _("Only %(name)s may look", { name }),
    [
      reminding === null && progressDots(parts.length, seat),
      categoryTag(secret.category),
      heldCard(cards(secret, parts)[seat], secret.roles.length > 0),
    ],
    [
      reminding === null
        ? primary(onward, passOn, { disabled })
        : primary(_("Done"), () => change({ reminding: null })),
    ],
  );
}

function reminderSheet() {
  /** @param {number} seat */
  const remind = (seat) => {
    closeSheet();
    change({ reminding: seat, reminded: [...round().reminded, seat] });
  };
  return sheet(_("Whose card?"), [
    hint(_("The table will see whose card was opened.")),
    listOf("div.names", seats(), (seat) => button(people.name(seat), () => remind(seat))),
  ]);
}

/** @param {string} label @param {number} step */
export const backToTurn = (label, step) => quiet(label, () => begin("describe", { step }));

export function remindedLine() {
  const { reminded } = round();
  return (
    reminded.length > 0 && hint(_("Cards opened again: %(names)s", { names: namesOf(people, reminded) }))
  );
}

export function describeScreen() {
  const { secret, parts, speakers, step, pace } = round();
  const speaker = speakers[step];
  const left = secondsLeft(pace.turn_seconds);
  mark(`turn ${step} ${left > 0}`, left ? "describe" : "time");
  const line = _("%(name)s describes it", { name: people.name(speaker) });
  return frame(
    "describe",
    turnsTitle(step, parts.length, speakers.length),
    [
      categoryTag(secret.category),
      spotlight(people, speaker, line, ring(left, pace.turn_seconds)),
      howToDescribe(),
      lineup(people, speakers.slice(0, parts.length), speaker),
      castLine(liarsOf(parts).length, parts.includes("spy"), Boolean(secret.decoy)),
      remindedLine(),
    ],
    [
      h(
        "div.asides",
        step > 0 && backToTurn(_("Previous player"), step - 1),
        quiet(_("See a card again"), () => openSheet(reminderSheet)),
      ),
      primary(step + 1 < speakers.length ? _("Next player") : _("On to the vote"), nextTurn, {
        "data-meaning": `turn ${step}`,
      }),
    ],
  );
}
