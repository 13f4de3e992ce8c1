/** The Mayor's tokens: in stock, in the tray, and before the players. */

import { iconButton, primary } from "/static/kit/js/controls.js";
import { h, listOf } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { picture } from "/static/kit/js/pieces.js";
import { book } from "../rulebook.js";

/** @typedef {(token: string) => number} Stock how many of a token are left */

const ANSWERS = ["yes", "no", "maybe", "so_close", "way_off"];

/** @param {string} token */
export const namedToken = (token) => [
  picture(`token-${token}`),
  h("span.unseen", ` ${book().tokens[token].name} `),
];

/** What lies before a seat, or with null in the middle. @param {{token: string, to: number | null}[]} given @param {Stock} left @param {number | null} seat */
export function pile(given, left, seat) {
  return listOf("span.pile", Object.entries(book().tokens), ([token, { movable }]) => {
    const all = given.filter((each) => each.token === token);
    // A movable token that is given again leaves the place where it has lain longest.
    const lying = (movable ? all.slice(-left(token)) : all).filter(({ to }) => to === seat).length;
    return lying > 0 && h("span", { key: lying }, namedToken(token), lying);
  });
}

/** @param {Stock} left @param {string} caption the selector of the labels */
export function stocks(left, caption) {
  /** @param {string} label @param {string[]} tokens */
  const stock = (label, tokens) => {
    const pictures = tokens.map((token) => picture(`token-${token}`));
    return h("p", pictures, h("b", left(tokens[0])), h(caption, label));
  };
  return [stock(_("Yes/No left"), ["yes", "no"]), stock(_("Maybe left"), ["maybe"])];
}

/** @param {string | null} asker */
export const answerPrompt = (asker) =>
  asker ? _("Answer %(name)s", { name: asker }) : _("Tap who asked, then a token.");

/** Only movable tokens can go to the middle. @param {Stock} left @param {boolean} toPlayer @param {(token: string) => unknown} give */
export function tray(left, toPlayer, give) {
  return listOf("div.tray", ANSWERS, (token) => {
    const { name, movable } = book().tokens[token];
    const props = {
      type: "button",
      disabled: !left(token) || !(toPlayer || movable),
      onclick: () => give(token),
    };
    return h("button", props, picture(`token-${token}`), name);
  });
}

/** @param {() => unknown} takeBack @param {boolean} disabled */
export const undoButton = (takeBack, disabled) =>
  iconButton("undo", _("Take back the last token"), takeBack, { disabled });

/** @param {() => unknown} award @param {boolean} [disabled] */
export const correctButton = (award, disabled) =>
  primary([picture("token-correct"), _("Correct!")], award, { disabled });
