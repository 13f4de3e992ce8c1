/** What surrounds every screen of a round. */

import { h } from "../../../../kit/js/dom.js";
import { _ } from "../../../../kit/js/i18n.js";
import { button, clockTime, hint, iconButton, notice, picture, primary } from "../../../../kit/js/parts.js";
import { openSheet } from "../../../../kit/js/sheet.js";
import { canStayAwake } from "../../../../kit/js/wake.js";
import { phaseSeconds } from "../game/day.js";
import { backToStart, pause, resume } from "../game/flow.js";
import { isTimed, round, secondsLeft } from "../game/round.js";
import { helpSheet } from "../sheets/help.js";
import { soundSheet } from "../sheets/sound.js";

/** @typedef {import("../../../../kit/js/dom.js").Child} Child */

/** When a secret was uncovered. It is never saved, so a reload covers it, as does any move of the round. */
let uncovered = { moment: "", at: 0 };
const moment = () => [round().id, round().phase, round().turn, round().claim].join();

/** @param {number} [ms] for at least this long */
export const isUncovered = (ms) => uncovered.moment === moment() && (!ms || Date.now() - uncovered.at >= ms);

export function uncover() {
  if (!isUncovered()) uncovered = { moment: moment(), at: Date.now() };
}

export function cover() {
  uncovered = { moment: "", at: 0 };
}

function coverAndPause() {
  cover();
  pause();
}

/**
 * @param {{key: string, sky: "night" | "day" | "dusk" | "blood", title: string}} screen a new key is a new screen
 * @param {Child[]} stage @param {Child[]} [actions]
 */
export function frame({ key, sky, title }, stage, actions = []) {
  const pausable = round().pausedAt === null && round().phase !== "result";
  return h(
    "div.screen",
    { key, class: `sky-${sky}`, "data-screen": key },
    h(
      "header",
      {},
      h("h1", { tabindex: -1 }, title),
      pausable && iconButton("pause", _("Pause"), coverAndPause),
    ),
    h("div.stage", {}, ...stage),
    h("div.actions", {}, ...actions),
  );
}

export function ring() {
  const left = secondsLeft();
  const urgency = left <= 10 ? "urgent" : left <= phaseSeconds() / 4 ? "late" : "";
  const circle = { cx: 50, cy: 50, r: 45, pathLength: 100 };
  return h(
    "div.ring",
    { class: urgency, role: "timer", "aria-label": _("Time left") },
    h(
      "svg",
      { viewBox: "0 0 100 100", "aria-hidden": true },
      h("circle.track", circle),
      h("circle.left", { ...circle, "stroke-dashoffset": (100 - (100 * left) / phaseSeconds()).toFixed(2) }),
    ),
    h("span", {}, clockTime(left)),
  );
}

export const sleepWarning = () =>
  !canStayAwake &&
  notice(
    _("This page cannot keep the screen on here. Lengthen the phone's screen time-out before you play."),
  );

export function pausedScreen() {
  const atNight = round().phase === "night";
  return frame(
    { key: "paused", sky: "night", title: _("Paused") },
    [
      (atNight && sleepWarning()) || picture("moon", "emblem"),
      atNight && h("p.line", {}, _("The night waits. When you resume, everyone closes their eyes again.")),
      !atNight &&
        isTimed() &&
        h("p.line", {}, _("%(time)s left on the clock", { time: clockTime(secondsLeft()) })),
      primary(_("Resume"), resume),
      h(
        "div.pair",
        {},
        button(_("Sound"), () => openSheet(soundSheet)),
        button(_("Help"), () => openSheet(helpSheet)),
      ),
    ],
    [button(_("Back to start"), backToStart), hint(_("This round will not be scored."))],
  );
}
