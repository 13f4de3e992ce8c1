/** Typing or picking an answer, and being shown the right one. */

import { iconButton, textField, titled } from "/static/kit/js/controls.js";
import { h, listOf } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { icon } from "/static/kit/js/icons.js";
import { bigWord } from "/static/kit/js/pieces.js";

/** @typedef {import("../ladder.js").Entry} Entry */

/** The field stays usable while a guess must wait, so that the keyboard stays up. @param {(guess: string) => unknown} submit @param {boolean} [open] */
export function guessForm(submit, open = true) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (event.target.elements[0]);
    const guess = input.value.trim();
    if (!guess || !open) return;
    input.value = "";
    return submit(guess);
  };
  const onmousedown = (/** @type {Event} */ tap) => tap.preventDefault();
  const unaided = { autocapitalize: "none", autocorrect: "off", spellcheck: "false" };
  return h(
    "form.inline-form.guess",
    { onsubmit },
    textField(_("Your answer"), { maxlength: 100, enterkeyhint: "send", dir: "auto", ...unaided }),
    iconButton("send", _("Guess"), null, { type: "submit", onmousedown, "aria-disabled": !open }),
  );
}

/** @param {string[]} options @param {((place: number) => unknown) | null} pick null where they are only shown @param {number | null} [picked] */
export function optionGrid(options, pick, picked = null) {
  /** @param {string} text @param {number} place */
  const option = (text, place) => {
    const label = [
      h("kbd", { "aria-hidden": true }, place === picked ? icon("check") : place + 1),
      h("bdi", text),
    ];
    if (!pick) return h("div.option", label);
    const props = { "aria-pressed": place === picked, disabled: picked !== null, onclick: () => pick(place) };
    return h("button.option", { type: "button", ...props }, label);
  };
  const isLong = options.some(({ length }) => length > 22);
  return h("div.options", { class: isLong && "long", translate: "no" }, options.map(option));
}

/** Where a keyboard is likely, a new screen takes the focus to what comes next, and 1 to 4 pick. */
export function helpTheKeyboard() {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  main.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLHeadingElement && matchMedia("(pointer: fine)").matches)) return;
    /** @type {HTMLElement | null} */ (main.querySelector(".guess input, [data-next]"))?.focus();
  });
  document.addEventListener("keydown", (event) => {
    const isBusy = event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]");
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (isBusy || event.repeat || !/^[1-4]$/.test(event.key)) return;
    /** @type {HTMLElement | undefined} */ (
      main.querySelectorAll("button.option")[Number(event.key) - 1]
    )?.click();
  });
}

/** @param {boolean} right @param {string} text */
export const verdict = (right, text) =>
  h(
    "p.verdict",
    { class: right && "right", role: "status" },
    icon(right ? "check" : "close"),
    h("span", text),
  );

/** @param {Entry} word */
export const answerCard = ({ text, hint, emoji }) =>
  h(
    "section.clue-card.answered",
    emoji && h("p.emoji-clue", emoji),
    bigWord(text),
    hint && h("p.hint-clue", { dir: "auto", translate: "no" }, hint),
  );

/** @template {Entry} T @param {T[]} words @param {(word: T) => Leaf} [note] */
export const wordRows = (words, note) =>
  listOf("ul.word-rows", words, (word) =>
    h("li.row", titled(h("bdi", word.text), word.hint && h("bdi", word.hint)), note?.(word)),
  );
