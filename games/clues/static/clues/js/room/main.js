import { runRoom } from "/static/rooms/js/run.js";
import { here, isHost } from "/static/rooms/js/state.js";
import { wordsProblem } from "/static/rooms/js/words.js";
import { helpTheKeyboard } from "../parts/answering.js";
import { helpSheet } from "../parts/help.js";
import { tune } from "../parts/tunes.js";
import { answerScreen, clueScreen, resultScreen } from "./screens.js";
import { settingsPanels } from "./settings.js";
import { view } from "./view.js";

const SCREENS = { clue: clueScreen, answer: answerScreen, over: resultScreen };
const TUNES = /** @type {const} */ ({ clue: "clue", answer: "right", over: "finish" });

let lastStep = "";

/** Only the board makes a sound, or a classroom would ring with sixty. */
function signal() {
  const { step, phase } = view();
  if (lastStep && step !== lastStep && (here.screen || isHost())) tune(TUNES[phase]);
  lastStep = step;
}

helpTheKeyboard();
runRoom({
  round() {
    signal();
    return SCREENS[view().phase]();
  },
  settings: settingsPanels,
  help: helpSheet,
  problem: wordsProblem,
});
