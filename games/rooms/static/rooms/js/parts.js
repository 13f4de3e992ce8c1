/** Pieces that every game's screens may use. */

import { h } from "../../kit/js/dom.js";
import { _ } from "../../kit/js/i18n.js";
import { clockTime } from "../../kit/js/parts.js";
import { openSheet } from "../../kit/js/sheet.js";
import { now } from "./connection.js";
import { live, member, room } from "./state.js";

/** @typedef {import("../../kit/js/dom.js").Child} Child */

/** Steps of this angle round the colour wheel keep any number of people well apart. */
const GOLDEN_ANGLE = 137.5;
const PATHS = {
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  send: "M12 19V5M6 11l6-6 6 6",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  screen: "M3 5h18v12H3zM8 21h8",
  more: "M5 12v.01M12 12v.01M19 12v.01",
};

/** @param {keyof typeof PATHS} name */
export const sign = (name) =>
  h(
    "svg.icon",
    { class: `sign-${name}`, viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: PATHS[name] }),
  );

/** @param {keyof typeof PATHS} name @param {string} label @param {Record<string, any>} props @param {Child} [badge] */
export const signButton = (name, label, props, badge) =>
  h("button.round", { type: "button", "aria-label": label, title: label, ...props }, sign(name), badge);

/** @param {{id: string, name: string}} person */
export function avatar({ id, name }) {
  const hue = (45 + (member(id)?.colour ?? 0) * GOLDEN_ANGLE) % 360;
  return h("span.avatar", { vars: { hue }, "aria-hidden": true }, [...name][0].toUpperCase());
}

export function notices() {
  return h(
    "div.notices",
    { role: "alert" },
    live.status === "reconnecting" && h("p.reconnecting", {}, _("Reconnecting… Your seat is safe.")),
    live.problem && h("p.refusal", { key: live.problem }, live.problem),
  );
}

/** A sheet covers the page, so it carries the notices too. @param {import("../../kit/js/sheet.js").Sheet} sheet */
export const showSheet = (sheet) => openSheet(() => [...sheet(), notices()]);

/** @param {number} deadline */
export const secondsTo = (deadline) => Math.max(0, deadline - now());

/** @param {number} deadline @param {number} seconds the whole wait */
export function ring(deadline, seconds) {
  const left = Math.min(secondsTo(deadline), seconds);
  const circle = { cx: 50, cy: 50, r: 45, pathLength: 100 };
  const spent = (100 - (100 * left) / seconds).toFixed(2);
  return h(
    "div.ring",
    {
      class: left <= 10 ? "urgent" : left <= seconds / 4 && "late",
      role: "timer",
      "aria-label": _("Time left"),
    },
    h(
      "svg",
      { viewBox: "0 0 100 100", "aria-hidden": true },
      h("circle.track", circle),
      h("circle.left", { ...circle, "stroke-dashoffset": spent }),
    ),
    h("span", {}, clockTime(left)),
  );
}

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
  const field = { type: "text", maxlength: 200, autocomplete: "off", enterkeyhint: "send" };
  return h(
    "form.inline-form",
    { onsubmit, key: label },
    h("input", { ...field, placeholder: label, "aria-label": label }),
    // Keeping the focus in the field keeps the keyboard up.
    signButton("send", _("Send"), {
      type: "submit",
      onmousedown: (/** @type {Event} */ tap) => tap.preventDefault(),
    }),
  );
}

export function scoreboard() {
  const ranked = [...room().members].sort((a, b) => b.score - a.score);
  const best = ranked[0]?.score || 1;
  const lines = ranked.map(({ name, score }) =>
    h("li", { vars: { share: score / best } }, h("span", {}, name), h("i"), h("b", {}, score)),
  );
  return h("section.panel.score", {}, h("h2", {}, _("This evening")), h("ol", {}, lines));
}
