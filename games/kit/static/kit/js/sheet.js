/** The one modal sheet that slides over a screen. */

import { redraw, render } from "./dom.js";

/** @typedef {() => import("./dom.js").VNode[]} Sheet */

const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
/** @type {Sheet | null} */
let current = null;

dialog.addEventListener("close", () => {
  if (!dialog.open) closeSheet();
  redraw();
});
dialog.addEventListener("pointerdown", (event) => {
  if (event.target === dialog) closeSheet();
});

/** @param {Sheet} sheet */
export function openSheet(sheet) {
  closeSheet();
  current = sheet;
}

export const isSheetOpen = () => current !== null;

export function closeSheet() {
  current = null;
  dialog.close();
  dialog.replaceChildren();
}

export function drawSheet() {
  if (!current) return;
  render(dialog, current());
  if (!dialog.open) dialog.showModal();
}
