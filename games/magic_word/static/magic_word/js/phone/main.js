import { setAmbience } from "/static/kit/js/sound.js";
import { runOnPhone } from "/static/offline/js/run.js";
import { pauseTheNight, restoreRound, tick } from "./game/flow.js";
import { saved } from "./game/round.js";
import { readLink, setup } from "./game/settings.js";
import { claimScreen, dayScreen } from "./screens/day.js";
import { dealScreen, pickScreen, readyScreen } from "./screens/deal.js";
import { debateScreen, pointScreen } from "./screens/ending.js";
import { cover, pausedScreen } from "./screens/frame.js";
import { nightScreen } from "./screens/night.js";
import { resultScreen } from "./screens/result.js";
import { setupScreen } from "./screens/setup.js";
import { soundCheck } from "./sheets/sound.js";

const SCREENS = {
  deal: dealScreen,
  ready: readyScreen,
  pick: pickScreen,
  night: nightScreen,
  day: dayScreen,
  debate: debateScreen,
  point: pointScreen,
  result: resultScreen,
};

runOnPhone({
  setup,
  screen() {
    const round = saved.value;
    const running = round?.pausedAt === null;
    setAmbience(soundCheck.playing || (running && round.phase === "night" && !document.hidden));
    if (!round) return setupScreen();
    if (!running) return pausedScreen();
    return round.claim ? claimScreen() : SCREENS[round.phase]();
  },
  readLink,
  restore: restoreRound,
  inPlay: () => saved.value !== null && saved.value.phase !== "result",
  tick,
  onHide() {
    pauseTheNight();
    cover();
  },
});
