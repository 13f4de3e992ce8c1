/** Keeps the screen on during a round. The browser lets go whenever the page is hidden. */

export const canStayAwake = "wakeLock" in navigator;

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

/** @param {boolean} wanted */
export function stayAwake(wanted) {
  if (!canStayAwake) return;
  if (wanted && !document.hidden) {
    // A phone that is saving its battery refuses; the round goes on regardless.
    lock ??= navigator.wakeLock.request("screen").catch(() => null);
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}
