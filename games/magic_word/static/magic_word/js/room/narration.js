/** What a round sounds like. The shared screen narrates; of the phones only the Mayor's chimes, or twenty would. */

import { button, hint } from "/static/kit/js/controls.js";
import { redraw } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { icon } from "/static/kit/js/icons.js";
import { chime, setAmbience } from "/static/kit/js/sound.js";
import { chosenVoice, hush, say } from "/static/kit/js/voice.js";
import { here, live, nameOf, room } from "/static/rooms/js/state.js";
import { victory } from "../parts/outcome.js";
import { book } from "../rulebook.js";
import { absenceLine } from "./absence.js";
import { nightLine } from "./night.js";
import { isAnswerer, moment, round, secondsLeft, view } from "./view.js";

const TUNES = { night: "howl", day: "dawn", hunt: "found", vote: "gong", over: "" };

let isOn = here.screen;
/** A browser may make no sound until the page is tapped, and a shared screen has nothing else to tap. */
let isTapped = false;
let heard = { phase: "", moment: "", line: "", left: 0 };

addEventListener("click", () => {
  if (isTapped) return;
  isTapped = true;
  redraw();
});

/** @param {boolean} on */
function switchNarrator(on) {
  isOn = on;
  heard.line = "";
  if (!on) hush();
  else if (!live.view) say(_("Night falls on the village. Can everyone hear me?"));
}

export function narratorControls() {
  const isHeard = isOn && isTapped;
  const label = isHeard ? _("Turn the narrator off") : _("Turn the narrator on");
  return [
    button([icon("sound"), label], () => switchNarrator(!isHeard), { class: isHeard ? "quiet" : "gold" }),
    isHeard &&
      !chosenVoice() &&
      hint(_("This browser has no voice for this language, so it only plays the sounds.")),
  ];
}

/** The room's night is played with open eyes, so it has lines of its own. */
function currentLine() {
  const { phase, step, word, reveal } = round();
  const { stalled, overtime, steps, stand_ins, answerer } = view();
  if (reveal) return victory(reveal.verdict.team);
  if (phase === "hunt") return _("The word is found! Werewolves, show yourselves and choose your prey.");
  if (phase === "vote")
    return _("The day is over. The word was: %(word)s. Now, who is a Werewolf?", { word: word ?? "" });
  if (phase === "night")
    return step === steps[0]
      ? `${_("Night falls on the village. Everyone, look at your card.")} ${nightLine()}`
      : nightLine();
  if (stalled) return absenceLine();
  if (overtime) return _("Time is up. Last answers!");
  if (stand_ins.length || heard.phase === "day")
    return _("Ask %(name)s yes-or-no questions.", { name: nameOf(answerer) });
  return book().steps.find(({ id }) => id === "dawn")?.line ?? "";
}

/** Called at every redraw of the room. */
export function narrate() {
  setAmbience(isOn && live.status !== "ended" && live.view?.round.phase === "night");
  if (!live.view) {
    if (heard.phase) hush();
    heard = { phase: "", moment: "", line: "", left: 0 };
    return;
  }
  const { phase } = round();
  const { stalled, overtime, answerer, last_call } = view();
  const left = secondsLeft();
  const loud = here.screen ? isOn : isAnswerer();
  if (heard.phase && heard.phase !== phase) {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
    const ending = round().reveal?.verdict.team === "village" ? "found" : "howl";
    if (loud) chime(TUNES[phase] || ending);
  }
  const line = [moment(), phase === "day" && [stalled, overtime, answerer]].join();
  if (isOn && line !== heard.line) say(currentLine());
  /** @param {number} at */
  const passed = (at) => heard.moment === moment() && heard.left > at && left <= at && at < view().seconds;
  const seconds = ["day", "vote"].includes(phase) && !last_call && room().settings.warnings.find(passed);
  if (seconds && loud) chime("warning");
  if (seconds && isOn)
    say(seconds === 60 ? _("One minute left.") : _("%(seconds)s seconds left.", { seconds }));
  heard = { phase, moment: moment(), line, left };
}
