/** Keeps the screen on during a round. The browser lets go whenever the page is hidden. */

import { notice } from "./controls.js";
import { redraw } from "./dom.js";
import { _ } from "./i18n.js";

export const canStayAwake = "wakeLock" in navigator;
let isRefused = false;

export const sleepWarning = () =>
  (!canStayAwake || isRefused) &&
  notice(
    _("This page cannot keep the screen on here. Lengthen the phone's screen time-out before you play."),
  );

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

// A browser may grant after a tap what it refused to a page that had just loaded.
addEventListener("click", () => {
  if (isRefused) lock = null;
});

/** @param {boolean} wanted */
export function stayAwake(wanted) {
  if (!canStayAwake) return;
  if (wanted && !document.hidden) {
    // A phone that is saving its battery refuses; the round goes on regardless.
    lock ??= navigator.wakeLock
      .request("screen")
      .catch(() => null)
      .then(noted);
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

/** @param {WakeLockSentinel | null} held */
function noted(held) {
  isRefused = !held && !document.hidden;
  redraw();
  return held;
}
