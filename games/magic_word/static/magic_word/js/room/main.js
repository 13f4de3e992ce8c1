import { _ } from "/static/kit/js/i18n.js";
import { rulesLink } from "/static/kit/js/pieces.js";
import { runRoom } from "/static/rooms/js/run.js";
import { briefRules } from "../parts/help.js";
import { mixOf } from "../setup.js";
import { dayScreen } from "./day.js";
import { pointScreen } from "./ending.js";
import { narrate, narratorControls } from "./narration.js";
import { nightScreen } from "./night.js";
import { resultScreen } from "./result.js";
import { chosenTable, settingsPanels, startProblem } from "./settings.js";
import { round } from "./view.js";

const SCREENS = {
  night: nightScreen,
  day: dayScreen,
  hunt: pointScreen,
  vote: pointScreen,
  over: resultScreen,
};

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
  round: () => SCREENS[round().phase](),
  onDraw: narrate,
  sharedControls: narratorControls,
  settings: settingsPanels,
  problem: startProblem,
  help: helpSheet,
});
