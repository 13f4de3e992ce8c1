/** The tokens that lie before each player. */

import { h } from "../../../kit/js/dom.js";
import { _, book } from "../../../kit/js/i18n.js";
import { picture } from "../../../kit/js/parts.js";
import { avatar } from "../../../rooms/js/parts.js";
import { member, nameOf, room } from "../../../rooms/js/state.js";
import { round } from "./view.js";

/** A movable token that is given again leaves the place where it has lain longest. @param {string} token */
function lying(token) {
  const given = round().given.filter((each) => each.token === token);
  return book().tokens[token].movable ? given.slice(-round().tokens_left[token]) : given;
}

/** @param {string} token */
export const tokenImage = (token) =>
  h("span.given", {}, picture(`token-${token}`), h("span.unseen", {}, ` ${book().tokens[token].name} `));

/** @param {number | null} seat null is the middle of the table */
export function pile(seat) {
  const stacks = Object.keys(book().tokens).map((token) => {
    const count = lying(token).filter(({ to }) => to === seat).length;
    return count > 0 && h("span", { key: count }, tokenImage(token), count);
  });
  return h("span.pile", {}, stacks);
}

/** @param {number | null} seat @param {import("../../../rooms/js/parts.js").Child} [mark] */
export function place(seat, mark) {
  if (seat === null) return [h("b", {}, _("Middle of the table")), pile(seat)];
  const sitter = room().seats[seat];
  const away = member(sitter.id)?.presence !== "here";
  return [
    h(
      "span.sitter",
      { class: away && "away" },
      avatar(sitter),
      h("b", {}, nameOf(seat)),
      away && h("small", {}, _("Away")),
      mark,
    ),
    pile(seat),
  ];
}
