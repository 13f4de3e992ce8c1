/** A player's card and what it knows, shown only while a finger is down. */

import { hint } from "/static/kit/js/controls.js";
import { h, listOf } from "/static/kit/js/dom.js";
import { HOLD, isHeld, peekButton } from "/static/kit/js/hold.js";
import { _ } from "/static/kit/js/i18n.js";
import { bigWord, picture } from "/static/kit/js/pieces.js";
import { nameOf } from "/static/rooms/js/state.js";
import { roleCard, teamLine } from "../parts/cards.js";
import { book } from "../rulebook.js";
import { isAnswerer, isMayor, round, view } from "./view.js";

export const holdButton = () => round().hand && peekButton(_("Hold to see your card"));

export const faceDown = () =>
  h("button.face-down.peek", HOLD, picture("card-back"), _("Hold to see your card"));

export function secrets() {
  const hand = isHeld() && round().hand;
  return h("div", { class: hand ? "secrets" : "unseen", "aria-live": "polite" }, hand ? face(hand) : []);
}

/** @param {import("./view.js").Hand} hand */
function face({ card, role, sight, tapped_by }) {
  const { team, power } = book().roles[role];
  const cards = new Set([...(isMayor() ? ["mayor"] : [card]), role]);
  const names = sight.players.map(nameOf).join(", ");
  const known = sight.word ?? sight.initials;
  const caption = sight.word ? _("The magic word is") : _("The first letters are");
  const { step } = round();
  const early = step && view().steps.indexOf(role) > view().steps.indexOf(step);
  return [
    listOf("div.hand", [...cards], (each) => roleCard(each)),
    teamLine(team),
    known && h("div.plate", hint(caption), bigWord(known)),
    names && h("p.line", _("In the dark you recognise: %(names)s", { names })),
    ...tapped_by.map((seat) =>
      h("p.line", _("%(name)s, the Thing, taps your shoulder.", { name: nameOf(seat) })),
    ),
    h("p.power", isAnswerer() ? mayorsAdvice(team) : power),
    early && !known && hint(_("Your turn is still to come. Look again before dawn.")),
  ];
}

/** @param {string | null} team */
const mayorsAdvice = (team) =>
  team === "wolves"
    ? _("Answer only with tokens. You may lie, but you must award a correct guess.")
    : _("Answer only with tokens, and keep your other role secret.");
