import { runOnPhone } from "/static/offline/js/run.js";
import { mark } from "../parts/tunes.js";
import { describeScreen, lookScreen } from "./describing.js";
import { guessScreen, resultScreen, rulingScreen } from "./ending.js";
import { inPlay, restoreRound, round, saved, setup } from "./flow.js";
import { setupScreen } from "./setup.js";
import { ballotScreen, voteScreen } from "./voting.js";

const SCREENS = {
  look: lookScreen,
  describe: describeScreen,
  vote: voteScreen,
  ballot: ballotScreen,
  guess: guessScreen,
  ruling: rulingScreen,
  over: resultScreen,
};

function screen() {
  if (saved.value && !round().aside) return SCREENS[round().reminding === null ? round().phase : "look"]();
  mark("setup", "");
  return setupScreen();
}

runOnPhone({ setup, uses: ["category", "related", "aliases"], screen, restore: restoreRound, inPlay });
