/** The controls and game pieces that several screens share. */

import {
  ADULT_AGE,
  changeSetup,
  setup,
  TIERS,
  toggled,
  YOUNGEST_AGE,
} from "../../magic_word/js/phone/game/settings.js";
import { h } from "./dom.js";
import { _, book, language } from "./i18n.js";
import { icon } from "./icons.js";
import { art } from "./page.js";
import { closeSheet } from "./sheet.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./icons.js").IconName} IconName */
/** @typedef {Event & {target: HTMLInputElement}} FieldEvent */

/** @param {string} name @param {string} [classes] */
export const picture = (name, classes) =>
  h("img", { src: art(name), alt: "", class: classes, draggable: "false" });

/** @param {Child} label @param {() => unknown} onclick @param {Record<string, any>} [props] */
export const button = (label, onclick, props = {}) =>
  h("button.btn", { type: "button", onclick, ...props }, label);

/** @param {Child} label @param {() => unknown} onclick @param {Record<string, any>} [props] */
export const primary = (label, onclick, props = {}) => button(label, onclick, { class: "gold", ...props });

/** @param {IconName} name @param {string} label @param {() => unknown} onclick @param {Record<string, any>} [props] */
export const iconButton = (name, label, onclick, props = {}) =>
  h("button.round", { type: "button", "aria-label": label, title: label, onclick, ...props }, icon(name));

/** @param {Child} label @param {boolean} pressed @param {() => unknown} onclick @param {Record<string, any>} [props] */
export const choice = (label, pressed, onclick, props = {}) =>
  h("button.choice", { type: "button", "aria-pressed": pressed, onclick, ...props }, label);

/** @param {...Child} children */
export const hint = (...children) => h("p.hint", {}, ...children);

/** @param {...Child} children */
export const notice = (...children) => h("div.notice", { role: "status" }, ...children);

/** @param {Child} title @param {Child} [detail] */
export const titled = (title, detail) =>
  h("span.titled", {}, h("b", {}, title), detail && h("small", {}, detail));

/** @param {IconName} name @param {string} title @param {string} detail @param {() => unknown} onclick */
export const opener = (name, title, detail, onclick) =>
  h("button.row", { type: "button", onclick }, icon(name), titled(title, detail), icon("next"));

/** @param {string} title @param {string} detail @param {boolean} checked @param {() => unknown} onchange */
export const toggle = (title, detail, checked, onchange) =>
  h(
    "label.row",
    {},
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
    h("output", {}, show(value)),
    iconButton("plus", _("Increase"), () => set(Math.min(most, value + by)), {
      "aria-disabled": value >= most,
    }),
  );
}

/** @param {string} title @param {Child[]} body @param {Child} [footer] */
export function sheet(title, body, footer) {
  return [
    h("header", {}, h("h2", { id: "sheet-title" }, title), iconButton("close", _("Close"), closeSheet)),
    h("div.sheet-body", { tabindex: 0, role: "group", "aria-labelledby": "sheet-title" }, ...body),
    h("footer", {}, footer ?? primary(_("Done"), closeSheet)),
  ];
}

/** @param {string} role @param {...Child} extras */
export const roleCard = (role, ...extras) =>
  h(
    "span.role-card",
    { class: book().roles[role].team },
    picture(role),
    h("b", {}, book().roles[role].name),
    ...extras,
  );

/** @param {number} tier */
export const tierName = (tier) => [_("Easy"), _("Medium"), _("Hard"), _("Fiendish")][tier - 1];

export function tierPicker() {
  const { tiers } = setup.value;
  /** @param {number} tier */
  const flip = (tier) =>
    String(tiers) !== String(tier) && changeSetup({ tiers: toggled(tiers, tier).sort() });
  /** @param {number} tier */
  const label = (tier) => [h("span.pips", { "aria-hidden": true }, "◆".repeat(tier)), tierName(tier)];
  return h(
    "div.tiers",
    { role: "group", "aria-label": _("Level") },
    TIERS.map((tier) =>
      choice(label(tier), tiers.includes(tier), () => flip(tier), { class: `tier-${tier}` }),
    ),
  );
}

/** @param {number} seconds */
export function clockTime(seconds) {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** Korean parents and teachers think in school years. @param {number} age */
export function ageLabel(age) {
  const inPrimarySchool = language() === "ko" && age >= 7 && age <= 12;
  return _("Age %(age)s", { age }) + (inPrimarySchool ? ` (초${age - 6})` : "");
}

/** @param {number | null} chosen @param {(age: number | null) => unknown} set */
export function agePicker(chosen, set) {
  const ages = Array.from({ length: ADULT_AGE - YOUNGEST_AGE }, (_unused, index) => YOUNGEST_AGE + index);
  /** @param {FieldEvent} event */
  const onchange = ({ target }) => set(target.value ? Number(target.value) : null);
  return h(
    "label.row",
    {},
    titled(_("Youngest player"), _("Words they know")),
    h(
      "select",
      { onchange, value: String(chosen ?? "") },
      h("option", { value: "" }, _("Not set")),
      ages.map((age) => h("option", { value: String(age) }, ageLabel(age))),
      h("option", { value: String(ADULT_AGE) }, _("Adults (18+)")),
    ),
  );
}

/** How wide, in ems, a line must be to hold a word whole, or a phrase in a few lines. @param {string} text */
export function lineWidth(text) {
  /** @param {string} part */
  const width = (part) => [...part].reduce((sum, letter) => sum + (/[ -ɏ]/.test(letter) ? 0.68 : 1.02), 0);
  const wrapped = Math.min(width(text) / 2, 2 * Math.sqrt(width(text)));
  return Math.min(16, Math.max(3, wrapped, ...text.split(" ").map(width)));
}

/** A word as large as its length allows. @param {string} text @param {Record<string, any>} [props] */
export const bigWord = (text, props = {}) =>
  h("p.big-word", { vars: { ems: lineWidth(text) }, translate: "no", ...props }, text);
