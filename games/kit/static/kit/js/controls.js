/** Buttons, fields and text. */

import { h } from "./dom.js";
import { _ } from "./i18n.js";
import { icon } from "./icons.js";

/** @typedef {import("./icons.js").IconName} IconName */
/** @typedef {Event & {target: HTMLInputElement}} FieldEvent */

/** @param {Child} label @param {() => unknown} onclick @param {Record<string, any>} [props] */
export const button = (label, onclick, props = {}) =>
  h("button.btn", { type: "button", onclick, ...props }, label);

/** @param {Child} label @param {() => unknown} onclick @param {Record<string, any>} [props] */
export const primary = (label, onclick, props = {}) => button(label, onclick, { class: "gold", ...props });

/** @param {Child} label @param {() => unknown} onclick @param {Record<string, any>} [props] */
export const quiet = (label, onclick, props = {}) => button(label, onclick, { class: "quiet", ...props });

/** @param {IconName} name @param {string} label @param {(() => unknown) | null} onclick @param {Record<string, any>} [props] @param {Child} [badge] */
export const iconButton = (name, label, onclick, props = {}, badge = null) =>
  h(
    "button.round",
    { type: "button", "aria-label": label, title: label, onclick, ...props },
    icon(name),
    badge,
  );

/** @param {Child} label @param {boolean} pressed @param {() => unknown} onclick @param {Record<string, any>} [props] */
export const choice = (label, pressed, onclick, props = {}) =>
  h("button.choice", { type: "button", "aria-pressed": pressed, onclick, ...props }, label);

/** @param {...Child} children */
export const hint = (...children) => h("p.hint", ...children);

/** @param {...Child} children */
export const notice = (...children) => h("div.notice", { role: "status" }, ...children);

/** @param {Child} title @param {Child} [detail] */
export const titled = (title, detail) => h("span.titled", h("b", title), detail && h("small", detail));

/** @param {IconName} name @param {string} title @param {string} detail @param {() => unknown} onclick */
export const opener = (name, title, detail, onclick) =>
  h("button.row", { type: "button", onclick }, icon(name), titled(title, detail), icon("next"));

/** @param {string} title @param {string} detail @param {boolean} checked @param {() => unknown} onchange */
export const toggle = (title, detail, checked, onchange) =>
  h(
    "label.row",
    titled(title, detail),
    h("input.switch", { type: "checkbox", role: "switch", checked, onchange }),
  );

/**
 * @param {string} label @param {number} value @param {number[]} range @param {(value: number) => void} set
 * @param {{by?: number, show?: (value: number) => string}} [options]
 */
export function stepper(label, value, [least, most], set, { by = 1, show = String } = {}) {
  return h(
    "div.row",
    { role: "group", "aria-label": label },
    titled(label),
    iconButton("minus", _("Decrease"), () => set(Math.max(least, value - by)), {
      "aria-disabled": value <= least,
    }),
    h("output", show(value)),
    iconButton("plus", _("Increase"), () => set(Math.min(most, value + by)), {
      "aria-disabled": value >= most,
    }),
  );
}

/** @param {Child} title @param {Child[]} body @param {string} [classes] */
export const panel = (title, body, classes) =>
  h("section.panel", { class: classes }, h("h2", title), ...body);

/** The parts that apply, as one line. @param {unknown[]} parts */
export const dotted = (parts) => parts.filter(Boolean).join(" · ");

/** The props of a field whose text is kept in the game's state. @param {string} value @param {(value: string) => unknown} set */
export const bound = (value, set) => ({
  value,
  oninput: (/** @type {FieldEvent} */ { target }) => set(target.value),
});

/** @param {string} label shown in the empty field @param {Record<string, any>} props */
export const textField = (label, props) =>
  h("input", { type: "text", autocomplete: "off", placeholder: label, "aria-label": label, ...props });

/** @param {Child} title @param {string} value @param {string[][]} options each a value and its label @param {(value: string) => unknown} set */
export function dropdown(title, value, options, set) {
  const items = options.map(([each, label]) => h("option", { value: each }, label));
  return h("label.row", title, h("select", bound(value, set), items));
}

/** One of a few. @template {string} T @param {Record<T, Child>} labels @param {T} chosen @param {(name: T) => unknown} set @param {Record<string, any>} [props] */
export function segments(labels, chosen, set, props = {}) {
  const names = /** @type {T[]} */ (Object.keys(labels));
  const choices = names.map((name) => choice(labels[name], name === chosen, () => set(name)));
  return h("div.segments", { role: "group", ...props }, choices);
}

/** @template T @param {T[]} items @param {T} item */
export const toggled = (items, item) =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item];

/** @param {Child} label @param {boolean} checked @param {() => unknown} onchange */
export const checkRow = (label, checked, onchange) =>
  h("label.row", h("input", { type: "checkbox", checked, onchange }), label);
