/** Pieces that every game's screens may use. */

import { iconButton, textField } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { scorePanel } from "/static/kit/js/pieces.js";
import { now } from "./connection.js";
import { live, member, room } from "./state.js";

/** Steps of this angle round the colour wheel keep any number of people well apart. */
const GOLDEN_ANGLE = 137.5;

/** @param {{id: string, name: string}} person */
export function avatar({ id, name }) {
  const hue = (45 + (member(id)?.colour ?? 0) * GOLDEN_ANGLE) % 360;
  return h("span.avatar", { vars: { hue }, "aria-hidden": true }, [...name][0].toUpperCase());
}

export function notices() {
  return h(
    "div.notices",
    { role: "alert" },
    live.status === "reconnecting" && h("p.reconnecting", _("Reconnecting… Your seat is safe.")),
    live.problem && h("p.refusal", { key: live.problem }, live.problem),
  );
}

/** @param {number} deadline */
export const secondsTo = (deadline) => Math.max(0, deadline - now());

/**
 * A line to type and send. Refused text comes back, to be put right.
 * @param {string} label @param {(text: string) => Promise<boolean>} submit
 */
export function lineForm(label, submit) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (event.target.elements[0]);
    const text = input.value.trim();
    input.value = "";
    if (text && !(await submit(text))) input.value ||= text;
  };
  // Keeping the focus in the field keeps the keyboard up.
  const onmousedown = (/** @type {Event} */ tap) => tap.preventDefault();
  return h(
    "form.inline-form",
    { onsubmit, key: label },
    textField(label, { maxlength: 200, enterkeyhint: "send" }),
    iconButton("send", _("Send"), null, { type: "submit", onmousedown }),
  );
}

export const scoreboard = () =>
  scorePanel(room().members, Math.max(...room().members.map(({ score }) => score)));
