import { runOnPhone } from "/static/offline/js/run.js";
import { game, inPlay, pauseTurn, restoreGame, saved, tick } from "./flow.js";
import { listenForMarks } from "./inputs.js";
import { BOARD, boardScreen } from "./screens/board.js";
import { readyScreen } from "./screens/ready.js";
import { resultScreen } from "./screens/result.js";
import { reviewScreen } from "./screens/review.js";
import { setupScreen } from "./screens/setup.js";
import { turnScreen } from "./screens/turn.js";
import { readLink, setup } from "./settings.js";

const SCREENS = { ready: readyScreen, turn: turnScreen, review: reviewScreen, result: resultScreen };

if (location.hash === BOARD) {
  // A second window follows the saved game, and never changes it.
  runOnPhone({ setup, screen: boardScreen, inPlay });
} else {
  listenForMarks();
  runOnPhone({
    setup,
    uses: ["forbidden", "emoji", "aliases"],
    screen: () => (saved.value && !game().aside ? SCREENS[game().phase]() : setupScreen()),
    readLink,
    restore: restoreGame,
    inPlay,
    tick,
    onHide: pauseTurn,
  });
}
