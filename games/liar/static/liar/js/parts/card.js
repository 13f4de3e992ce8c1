/** A player's card. Every part has the same elements and colours, so a glimpse from the side tells nothing. */

import { h } from "/static/kit/js/dom.js";
import { HOLD, isHeld } from "/static/kit/js/hold.js";
import { _ } from "/static/kit/js/i18n.js";
import { lineWidth, picture } from "/static/kit/js/pieces.js";

/** @param {string} category */
export const categoryTag = (category) =>
  h("p.category", h("small", _("Category")), h("bdi", category || _("Could be anything")));

/** @param {import("../rules.js").Card} card @param {boolean} hasRoles */
export function cardFace({ part, word, role }, hasRoles) {
  const advice = {
    honest: _("Show that you know it, but do not give it away."),
    liar: _("Blend in, and work out the word as you listen."),
    spy: _("You win with the liar, so slip them hints unnoticed."),
  };
  const heading = { honest: _("Your word"), liar: _("No word for you"), spy: _("You are the spy") };
  const text = word || _("You are the liar");
  return h(
    "span.face",
    h("b.part", heading[part]),
    h("b.secret", { vars: { ems: Math.max(lineWidth(text), 8) }, dir: "auto" }, text),
    hasRoles && h("span.role", h("small", _("Your role")), h("bdi", role || _("Make one up"))),
    h("span.advice", advice[part]),
  );
}

/** @param {import("../rules.js").Card} card @param {boolean} hasRoles */
export const heldCard = (card, hasRoles) =>
  h(
    "div.card",
    h("div", { "aria-live": "polite" }, isHeld() && cardFace(card, hasRoles)),
    h(
      "button.back",
      { ...HOLD, class: isHeld() && "lifted" },
      picture("mask"),
      h("span", _("Hold to see your card")),
    ),
  );
