import { chime } from "/static/kit/js/sound.js";
import { secondsTo } from "/static/rooms/js/parts.js";
import { runRoom } from "/static/rooms/js/run.js";
import { here, room } from "/static/rooms/js/state.js";
import { dayScreen } from "./day.js";
import { pointScreen } from "./ending.js";
import { helpSheet } from "./help.js";
import { nightScreen } from "./night.js";
import { resultScreen } from "./result.js";
import { settingsPanels, startProblem } from "./settings.js";
import { isMayor, moment, round } from "./view.js";

const SCREENS = {
  night: nightScreen,
  day: dayScreen,
  hunt: pointScreen,
  vote: pointScreen,
  over: resultScreen,
};
const TUNES = { night: "howl", day: "dawn", hunt: "found", vote: "gong", over: "" };

let heard = { phase: "", moment: "", left: 0 };

/** Only the Mayor's phone and a shared screen make sounds, or a table would ring with twenty of them. */
function signal() {
  const { phase, deadline } = round();
  const left = secondsTo(deadline);
  const loud = here.screen || isMayor();
  if (heard.phase && heard.phase !== phase) {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
    if (loud && TUNES[phase]) chime(TUNES[phase]);
  }
  /** @param {number} at */
  const passed = (at) => heard.moment === moment() && heard.left > at && left <= at;
  if (loud && phase === "day" && room().settings.warnings.some(passed)) chime("warning");
  heard = { phase, moment: moment(), left };
}

runRoom({
  round() {
    signal();
    return SCREENS[round().phase]();
  },
  settings: settingsPanels,
  problem: startProblem,
  help: helpSheet,
});
