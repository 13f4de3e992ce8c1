import { hush } from "/static/kit/js/voice.js";
import { runOnPhone } from "/static/offline/js/run.js";
import { helpTheKeyboard } from "../parts/answering.js";
import { answerScreen, clueScreen, resultScreen } from "./quiz-screens.js";
import { setupScreen } from "./setup-screen.js";
import { saved, setup } from "./stored.js";

const SCREENS = { clue: clueScreen, answer: answerScreen, over: resultScreen };

helpTheKeyboard();
runOnPhone({
  setup,
  uses: ["hint", "category", "emoji", "aliases"],
  screen: () => (saved.value ? SCREENS[saved.value.phase]() : setupScreen()),
  // A link asks for other words. What was missed so far has been noted already.
  restore: (byLink) => byLink && saved.set(null),
  onHide: hush,
});
