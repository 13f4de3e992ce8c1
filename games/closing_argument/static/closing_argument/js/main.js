import { chime } from "/static/kit/js/sound.js";
import { runRoom } from "/static/rooms/js/run.js";
import { here, mySeat } from "/static/rooms/js/state.js";
import { closeStaleHaggle } from "./bargain.js";
import { courtScreen } from "./court.js";
import { showTheFloor } from "./hand.js";
import { helpSheet } from "./help.js";
import { settingsPanels } from "./settings.js";
import { standingsScreen } from "./standings.js";
import { isAwaited, view } from "./view.js";

let lastStep = 0;

/** A phone buzzes when it is wanted. One device sounds the verdict, or a table would ring with five. */
function signal() {
  const { step, phase, turn } = view();
  if (lastStep && step !== lastStep) {
    if (isAwaited() && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
    if (phase === "verdict" && (here.screen || turn === mySeat())) chime("gong");
    scrollTo(0, 0);
    showTheFloor();
  }
  lastStep = step;
}

runRoom({
  round() {
    signal();
    closeStaleHaggle();
    return view().phase === "over" ? standingsScreen() : courtScreen();
  },
  settings: settingsPanels,
  help: helpSheet,
});
