/** What games show: pictures, words, clocks and scores. */

import { panel } from "./controls.js";
import { h, listOf } from "./dom.js";
import { _, language } from "./i18n.js";
import { page } from "./page.js";

/** @param {string} name of a file in the game's art folder @param {string} [classes] */
export const picture = (name, classes) =>
  h("img", {
    src: page.picture.replace(/[^/]+$/, `${name}.svg`),
    alt: "",
    class: classes,
    draggable: "false",
  });

/** In ems, in the broadest bold face that a phone may choose. @param {string} letter */
function letterWidth(letter) {
  if (/[MW]/.test(letter)) return 1.15;
  if (/[mw]|[^ -ɏ]/.test(letter)) return 1.06;
  if (/[ fijlrt]/.test(letter)) return 0.54;
  return /\p{Lu}/u.test(letter) ? 0.9 : 0.72;
}

/** How wide, in ems, a line must be to hold a word whole, or a phrase in a few lines. @param {string} text */
export function lineWidth(text) {
  /** @param {string} part */
  const width = (part) => [...part].reduce((sum, letter) => sum + letterWidth(letter), 0);
  const wrapped = Math.min(width(text) / 2, 2 * Math.sqrt(width(text)));
  return Math.min(16, Math.max(3, wrapped, ...text.split(" ").map(width)));
}

/** A word as large as its length allows. @param {string} text @param {Record<string, any>} [props] */
export const bigWord = (text, props = {}) =>
  h("p.big-word", { vars: { ems: lineWidth(text) }, dir: "auto", translate: "no", ...props }, text);

/** @param {number} seconds */
export function clockTime(seconds) {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** A countdown. @param {number} remaining @param {number} seconds the whole wait */
export function ring(remaining, seconds) {
  const left = Math.min(remaining, seconds);
  const circle = { cx: 50, cy: 50, r: 45, pathLength: 100 };
  const spent = h("circle.left", {
    ...circle,
    "stroke-dashoffset": (100 - (100 * left) / seconds).toFixed(2),
  });
  const urgency = left <= 10 ? "urgent" : left <= seconds / 4 && "late";
  return h(
    "div.ring",
    { class: urgency, role: "timer", "aria-label": _("Time left") },
    h("svg", { viewBox: "0 0 100 100", "aria-hidden": true }, h("circle.track", circle), spent),
    h("span", clockTime(left)),
  );
}

/** @param {number} count @param {number} current */
export function progressDots(count, current) {
  const dots = [...Array(count).keys()].map((at) =>
    h("i", { class: at < current ? "done" : at === current && "now" }),
  );
  return h("div.dots", { "aria-hidden": true }, dots);
}

/** @param {{name: string, score: number}[]} players @param {number} full the score that fills a bar @param {Child} [note] */
export function scorePanel(players, full, note) {
  const ranked = [...players].sort((a, b) => b.score - a.score);
  const lines = listOf("ol", ranked, ({ name, score }) =>
    h("li", { vars: { share: score / (full || 1) } }, h("span", name), h("i"), h("b", score)),
  );
  return panel(_("This evening"), [note, lines], "score");
}

/** @param {(string | false)[]} steps */
export const numberedSteps = (steps) => listOf("ol.steps", steps, (step) => step && h("li", step));

/** @param {Record<string, any>} [props] */
export function rulesLink(props = {}) {
  const link = document.querySelector(`link[rel=help]:is([hreflang=${language()}], :not([hreflang]))`);
  return link && h("a.btn", { href: link.getAttribute("href"), ...props }, _("Read the full rules"));
}
