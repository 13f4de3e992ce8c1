/** Between trials: whose turn it is, and the piles. */

import { hint } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _, ngettext } from "/static/kit/js/i18n.js";
import { picture } from "/static/kit/js/pieces.js";
import { avatar } from "/static/rooms/js/parts.js";
import { nameOf, room } from "/static/rooms/js/state.js";
import { cardBack, coins } from "./cards.js";
import { CRIMES, LAST_RED, STAKE, view } from "./view.js";

/** @param {number} size @param {number} seat */
function counsel(size, seat) {
  const person = room().seats[seat];
  return h(
    "li",
    { "aria-current": seat === view().turn },
    avatar(person),
    h("b", person.name),
    h(
      "span.backs",
      { role: "img", "aria-label": _("Cards in hand: %(count)s", { count: size }) },
      Array.from({ length: size }, () => picture("back")),
    ),
    h("small", size, person.bot && ` · ${_("Bot")}`),
  );
}

/** @param {Child} top @param {number} count @param {string} label */
const stack = (top, count, label) => h("p.stack", top, h("span.badge", count), h("small", label));

function news() {
  const { draws_in_a_row, phase, turn, hand_sizes } = view();
  const drawer = phase === "discard" ? turn : (turn || hand_sizes.length) - 1;
  return draws_in_a_row > 0 && _("%(name)s drew two cards.", { name: nameOf(drawer) });
}

export function chambers() {
  const { hand_sizes, pile, turned, carried } = view();
  const redsLeft = LAST_RED - turned.filter(({ red }) => red).length;
  return h(
    "div.chambers",
    h("ol.counsel", hand_sizes.map(counsel)),
    h(
      "div.stacks",
      stack(cardBack(), pile, _("Draw pile")),
      stack(h("span.card.back.crimes", picture("gavel")), CRIMES - turned.length, _("Crimes")),
      carried > 0 && h("p.pot", h("small", _("Left by a tie")), coins(carried)),
    ),
    h("p.line", { role: "status" }, news() || _("The court is in session.")),
    hint(
      _("The next pot starts at %(stake)s × the suspect's number.", { stake: STAKE * (turned.length + 1) }),
      " ",
      ngettext(
        "%(count)s more red crime ends the game.",
        "%(count)s more red crimes end the game.",
        redsLeft,
      ),
    ),
  );
}
