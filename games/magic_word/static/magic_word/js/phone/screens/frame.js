/** What surrounds every screen of a round. */

import { button, hint, iconButton, notice, primary, quiet } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { clockTime, picture, ring, rulesLink } from "/static/kit/js/pieces.js";
import { roundLayout } from "/static/kit/js/screen.js";
import { openSheet } from "/static/kit/js/sheet.js";
import { sleepWarning } from "/static/kit/js/wake.js";
import { homeScreenTip } from "/static/offline/js/run.js";
import { briefRules } from "../../parts/help.js";
import { book } from "../../rulebook.js";
import { phaseSeconds } from "../game/day.js";
import { backToStart, left, pause, resume, returnToRound } from "../game/flow.js";
import { isTimed, round, secondsLeft } from "../game/round.js";
import { soundSheet } from "../sheets/sound.js";

/** The moment at which a card was turned. It is never saved, so a reload covers it, as does any move of the round. */
let uncoveredAt = "";
const moment = () => [round().id, round().phase, round().turn].join();

export const isUncovered = () => uncoveredAt === moment();

export function uncover() {
  uncoveredAt = moment();
}

export function cover() {
  uncoveredAt = "";
}

function coverAndPause() {
  cover();
  pause();
}

/** @param {import("/static/kit/js/screen.js").Scene} scene @param {Child[]} stage @param {Child[]} [actions] */
export function frame(scene, stage, actions = []) {
  const pausable = round().pausedAt === null && round().phase !== "result";
  return roundLayout(
    { ...scene, after: pausable && iconButton("pause", _("Pause"), coverAndPause) },
    stage,
    actions,
  );
}

export const clock = () => ring(secondsLeft(), phaseSeconds());

export function pausedScreen() {
  const { phase, linked, verdict, word } = round();
  const atNight = phase === "night";
  const cost = verdict ? _("This round keeps the result that it has.") : _("This round will not be scored.");
  return frame(
    { key: "paused", sky: "night", title: _("Paused") },
    [
      linked
        ? notice(_("A round is unfinished. The link's words and set-up are kept for the next one."))
        : (atNight && sleepWarning()) || picture("moon", "emblem"),
      atNight && h("p.line", _("The night waits. When you resume, everyone closes their eyes again.")),
      !atNight &&
        isTimed() &&
        h("p.line", _("%(time)s left on the clock", { time: clockTime(secondsLeft()) })),
      primary(_("Resume"), resume),
      h(
        "div.pair",
        button(_("Sound"), () => openSheet(soundSheet)),
        button(_("Help"), () => openSheet(helpSheet)),
      ),
    ],
    [
      button(linked ? _("Leave it and open the link") : _("Back to start"), backToStart),
      hint(cost),
      !word && left.round?.phase === "result" && quiet(_("Back to the last result"), returnToRound),
    ],
  );
}

export function helpSheet() {
  const opening = [
    _("At night the Mayor picks a magic word. The Seer and the Werewolves see it too."),
    _("By day everyone asks yes-or-no questions. The Mayor answers only with tokens."),
  ];
  return briefRules(opening, rulesLink(), _("Roles"), Object.keys(book().roles), homeScreenTip());
}
