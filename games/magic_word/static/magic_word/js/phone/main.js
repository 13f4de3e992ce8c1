import { onRedraw, redraw, render } from "../../../kit/js/dom.js";
import { _ } from "../../../kit/js/i18n.js";
import { page } from "../../../kit/js/page.js";
import { drawSheet } from "../../../kit/js/sheet.js";
import { setAmbience, unlockSound } from "../../../kit/js/sound.js";
import { stayAwake } from "../../../kit/js/wake.js";
import { gradeWaiting } from "../../../supply/js/pasted.js";
import { refresh } from "../../../supply/js/sync.js";
import { pauseTheNight, restoreRound, tick } from "./game/flow.js";
import { followLink } from "./game/link.js";
import { saved } from "./game/round.js";
import { dayScreen } from "./screens/day.js";
import { dealScreen, pickScreen, readyScreen } from "./screens/deal.js";
import { debateScreen, pointScreen } from "./screens/ending.js";
import { cover, pausedScreen } from "./screens/frame.js";
import { nightScreen } from "./screens/night.js";
import { resultScreen } from "./screens/result.js";
import { setupScreen } from "./screens/setup.js";
import { soundCheck } from "./sheets/sound.js";

const TICK_MS = 200;
const DOUBLE_TAP = { ms: 350, pixels: 40 };
const REACTION_MS = 700;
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

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let screenKey = "";
let lastTap = { screenKey, at: 0, x: 0, y: 0 };
let clockMovedOnAt = 0;

function draw() {
  const round = saved.value;
  const running = round?.pausedAt === null;
  const screen = round ? (running ? SCREENS[round.phase] : pausedScreen)() : setupScreen();
  document.title = `${_("Magic Word")} · WordHub`;
  render(main, [screen]);
  if (screenKey && screen.props.key !== screenKey) {
    scrollTo(0, 0);
    main.querySelector("h1")?.focus({ preventScroll: true });
  }
  screenKey = screen.props.key;
  drawSheet();
  stayAwake(round !== null && round.phase !== "result");
  setAmbience(soundCheck.playing || (running && round.phase === "night" && !document.hidden));
}

/**
 * A tap that was meant for the last screen must not press whatever has come under the finger: the second half
 * of a double tap, or one that was on its way when the time ran out.
 * @param {MouseEvent} event
 */
function ignoreStrayTap(event) {
  const tap = { screenKey, at: Date.now(), x: event.clientX, y: event.clientY };
  const near = Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < DOUBLE_TAP.pixels;
  const doubled = near && screenKey !== lastTap.screenKey && tap.at - lastTap.at < DOUBLE_TAP.ms;
  const late = tap.at - clockMovedOnAt < REACTION_MS;
  if (event.detail && (doubled || late)) event.stopPropagation();
  else lastTap = tap;
}

function catchUpWithHub() {
  refresh();
  gradeWaiting().then(redraw);
  redraw();
}

onRedraw(draw);
restoreRound(followLink());

addEventListener("click", ignoreStrayTap, { capture: true });
addEventListener("click", unlockSound, { capture: true });
addEventListener("offline", redraw);
document.addEventListener("visibilitychange", () => {
  if (document.hidden) {
    pauseTheNight();
    cover();
    redraw();
  } else catchUpWithHub();
});
setInterval(() => {
  if (!saved.value || saved.value.phase === "result") return;
  const before = screenKey;
  tick();
  redraw();
  if (screenKey !== before) clockMovedOnAt = Date.now();
}, TICK_MS);

catchUpWithHub();
addEventListener("online", catchUpWithHub);
// Over plain HTTP there are no service workers, and the page simply needs the network to open.
navigator.serviceWorker?.register(page.urls.worker).catch(() => {});
