/** The tokens that lie before each player. */

import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { avatar } from "/static/rooms/js/parts.js";
import { member, nameOf, room } from "/static/rooms/js/state.js";
import { namedToken, pile } from "../parts/tokens.js";
import { round, tokensLeft } from "./view.js";

/** @param {string} token */
export const tokenImage = (token) => h("span.given", namedToken(token));

/** @param {number | null} seat @param {Child} [mark] */
export function place(seat, mark) {
  const lying = pile(round().given, tokensLeft, seat);
  if (seat === null) return [h("b", _("Middle of the table")), lying];
  const sitter = room().seats[seat];
  const away = member(sitter.id)?.presence !== "here";
  return [
    h(
      "span.sitter",
      { class: away && "away" },
      avatar(sitter),
      h("b", nameOf(seat)),
      away && h("small", member(sitter.id) ? _("Away") : _("Has left")),
      mark,
    ),
    lying,
  ];
}
