/** The screen on show, and the two layouts that a screen may have. */

import { quiet } from "./controls.js";
import { h, render } from "./dom.js";
import { language, setLanguage, wording } from "./i18n.js";
import { icon } from "./icons.js";
import { page } from "./page.js";
import { drawSheet } from "./sheet.js";
import { unlockSound } from "./sound.js";
import { guardTaps } from "./tap-guard.js";

/** @typedef {{key: string, sky: string, title: string}} Scene a new key is a new screen; `sky` becomes the class sky-… */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
export const onShow = { key: "" };

addEventListener("click", unlockSound, { capture: true });

/** @param {VNode} screen @param {VNode[]} [overlays] shown over the screen, and over a sheet too */
export function showScreen(screen, overlays = []) {
  guardTaps(() => {
    render(main, [screen, ...overlays]);
    if (onShow.key && screen.props.key !== onShow.key) {
      scrollTo(0, 0);
      main.querySelector("h1")?.focus({ preventScroll: true });
    }
    onShow.key = screen.props.key;
    drawSheet(overlays);
  });
}

/**
 * A screen of a round.
 * @param {Scene & {class?: string, before?: Child, after?: Child}} scene with what stands either side of the title
 * @param {Child[]} stage @param {Child[]} actions
 */
export function roundLayout({ key, sky, title, before, after, ...props }, stage, actions) {
  return h(
    "div.screen",
    { key, class: [props.class, `sky-${sky}`], "data-screen": key },
    h("header", before, h("h1", { tabindex: -1 }, title), after),
    h("div.stage", ...stage),
    h("div.actions", ...actions),
  );
}

/**
 * A screen before a round, under the game's name and picture.
 * @param {{key: string, class?: string, back: Child, tools?: Child, line?: Child}} top @param {...Child} body
 */
export function setupLayout({ key, back, tools, line, ...props }, ...body) {
  const hero = h(
    "header.hero",
    h("nav", back, languageButtons(), tools),
    h("img", { src: page.picture, alt: "" }),
    h("h1", { tabindex: -1 }, wording().name),
    h("p", line),
  );
  return h("div.setup", { key, "data-screen": key, ...props }, hero, ...body);
}

/** @param {string} href @param {string} label */
export const backLink = (href, label) => h("a.btn.quiet", { href }, icon("back"), label);

export function languageButtons() {
  const others = Object.entries(page.languages).filter(([code]) => code !== language());
  return others.map(([code, name]) => quiet(name, () => setLanguage(code), { lang: code }));
}
