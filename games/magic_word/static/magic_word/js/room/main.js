import { _ } from "/static/kit/js/i18n.js";
import { rulesLink } from "/static/kit/js/pieces.js";
import { chime } from "/static/kit/js/sound.js";
import { secondsTo } from "/static/rooms/js/parts.js";
import { runRoom } from "/static/rooms/js/run.js";
import { here, room } from "/static/rooms/js/state.js";
import { briefRules } from "../parts/help.js";
import { mixOf } from "../setup.js";
import { dayScreen } from "./day.js";
import { pointScreen } from "./ending.js";
import { nightScreen } from "./night.js";
import { resultScreen } from "./result.js";
import { chosenTable, settingsPanels, startProblem } from "./settings.js";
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

function helpSheet() {
  const opening = [
    _(
      "Hold your card to see your role. At night the Mayor picks a word, and the Seer and the Werewolves read it on their cards.",
    ),
    _("By day, ask yes-or-no questions, aloud or typed. The Mayor answers only with tokens."),
  ];
  return briefRules(opening, rulesLink({ target: "_blank" }), _("Roles in this room"), mixOf(chosenTable()));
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
