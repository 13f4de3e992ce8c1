/** The one modal sheet that slides over a screen. */

import { iconButton, primary } from "./controls.js";
import { h, redraw, render } from "./dom.js";
import { _ } from "./i18n.js";

/** @typedef {() => VNode[]} Sheet */

const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
/** @type {Sheet | null} */
let current = null;

dialog.addEventListener("close", () => {
  if (!dialog.open) closeSheet();
  redraw();
});
dialog.addEventListener("pointerdown", (event) => {
  // The backdrop does what the Close button does, so it waits as long.
  if (event.target === dialog && !dialog.querySelector("header [data-settling]")) closeSheet();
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

/** @param {VNode[]} overlays */
export function drawSheet(overlays) {
  if (!current) return;
  render(dialog, [...current(), ...overlays]);
  if (!dialog.open) dialog.showModal();
}

/** @param {string} title @param {Child[]} body @param {Child} [footer] */
export function sheet(title, body, footer) {
  return [
    h("header", h("h2", { id: "sheet-title" }, title), iconButton("close", _("Close"), closeSheet)),
    h("div.sheet-body", { tabindex: 0, role: "group", "aria-labelledby": "sheet-title" }, ...body),
    h("footer", footer ?? primary(_("Done"), closeSheet)),
  ];
}
