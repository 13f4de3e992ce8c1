/** Secrets that show only while a finger or a key is down. */

import { h, redraw } from "./dom.js";
import { icon } from "./icons.js";

/** @type {number | null} */
let since = null;

/** @param {number} [ms] for at least this long */
export const isHeld = (ms = 0) => since !== null && Date.now() - since >= ms;

function hold() {
  since ??= Date.now();
}

function letGo() {
  if (since === null) return;
  since = null;
  redraw();
}

// On the window, because the button may leave the screen while it is held.
for (const type of ["pointerup", "pointercancel", "keyup", "blur"]) addEventListener(type, letGo);
document.addEventListener("visibilitychange", letGo);

/** The props of a button that is held. */
export const HOLD = {
  type: "button",
  "data-hold": true,
  onpointerdown: hold,
  onkeydown: (/** @type {KeyboardEvent} */ event) => [" ", "Enter"].includes(event.key) && hold(),
  oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
};

/** @param {string} label */
export const peekButton = (label) => h("button.btn.peek", HOLD, icon("eye"), label);
