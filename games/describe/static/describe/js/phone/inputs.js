/** Marking words without a tap: by keys, which a presenter's clicker sends too, and by tilting. */

import { redraw } from "/static/kit/js/dom.js";
import { readTilt } from "../rules/tilt.js";
import { countIn, isRunning, markWord, pauseTurn, turn } from "./flow.js";

/** @type {Record<string, import("../rules/turn.js").Result>} */
const KEYS = { ArrowRight: "got", PageDown: "got", ArrowLeft: "pass", PageUp: "pass", ArrowDown: "foul" };

/** iOS must be asked first. Over plain HTTP there is no such event at all. @type {{requestPermission?: () => Promise<string>} | undefined} */
const sensor = Object(window).DeviceOrientationEvent;
export const tilt = { works: false, canAsk: Boolean(sensor?.requestPermission) };
let armed = false;

/** Must be called from a tap. Whatever the answer, the turn can be played by tapping. */
export async function askForTilt() {
  if (!tilt.canAsk) return;
  await sensor?.requestPermission?.().catch(() => {});
  tilt.canAsk = false;
}

/** @param {DeviceOrientationEvent} event */
function onTilt({ beta, gamma }) {
  // A computer with no sensor says so by one empty reading.
  Object.assign(tilt, { works: beta !== null, canAsk: false });
  if (beta === null || gamma === null) return;
  const reading = readTilt(armed, beta, gamma);
  const listening = isRunning() && turn().kind === "forehead";
  armed = listening && reading.armed;
  if (!listening || !reading.result || countIn()) return;
  markWord(reading.result);
  redraw();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!isRunning() || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === "Escape") pauseTurn();
  else if (!(event.key in KEYS)) return;
  else if (!event.repeat) markWord(KEYS[event.key]);
  event.preventDefault();
  redraw();
}

export function listenForMarks() {
  addEventListener("deviceorientation", onTilt);
  addEventListener("keydown", onKey);
}
