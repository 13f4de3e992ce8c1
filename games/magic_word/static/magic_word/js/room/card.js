/** A player's card and what it knows, shown only while a finger is down. */

import { h, redraw } from "../../../kit/js/dom.js";
import { _, book } from "../../../kit/js/i18n.js";
import { icon } from "../../../kit/js/icons.js";
import { bigWord, hint, picture, roleCard } from "../../../kit/js/parts.js";
import { nameOf } from "../../../rooms/js/state.js";
import { isMayor, round, view } from "./view.js";

let held = false;

function uncover() {
  held = true;
}

function cover() {
  held = false;
  redraw();
}

// On the window, because the button may leave the screen while it is held.
for (const type of ["pointerup", "pointercancel", "keyup", "blur"]) addEventListener(type, cover);
document.addEventListener("visibilitychange", cover);

const HOLD = {
  type: "button",
  onpointerdown: uncover,
  onkeydown: (/** @type {KeyboardEvent} */ event) => [" ", "Enter"].includes(event.key) && uncover(),
  oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
};

export const holdButton = () =>
  round().hand && h("button.btn.peek", HOLD, icon("eye"), _("Hold to see your card"));

export const faceDown = () =>
  h("button.face-down.peek", HOLD, picture("card-back"), _("Hold to see your card"));

export function secrets() {
  const { hand } = round();
  return h(
    "div",
    { class: held && hand ? "secrets" : "unseen", "aria-live": "polite" },
    held && hand ? face(hand) : [],
  );
}

/** @param {import("./view.js").Hand} hand */
function face({ card, role, sight, tapped_by }) {
  const { team, power } = book().roles[role];
  const cards = new Set([...(isMayor() ? ["mayor"] : [card]), role]);
  const names = sight.players.map(nameOf).join(", ");
  const known = sight.word ?? sight.initials;
  const { step } = round();
  const early = step && view().steps.indexOf(role) > view().steps.indexOf(step);
  return [
    h(
      "div.hand",
      {},
      [...cards].map((each) => roleCard(each)),
    ),
    h("p.team", { class: team }, team === "wolves" ? _("Wolf team") : _("Village team")),
    known &&
      h(
        "div.plate",
        {},
        hint(sight.word ? _("The magic word is") : _("The first letters are")),
        bigWord(known),
      ),
    names && h("p.line", {}, _("In the dark you recognise: %(names)s", { names })),
    ...tapped_by.map((seat) =>
      h("p.line", {}, _("%(name)s, the Thing, taps your shoulder.", { name: nameOf(seat) })),
    ),
    h("p.power", {}, isMayor() ? mayorsAdvice(team) : power),
    early && !known && hint(_("Your turn is still to come. Look again before dawn.")),
  ];
}

/** @param {string | null} team */
const mayorsAdvice = (team) =>
  team === "wolves"
    ? _("Answer only with tokens. You may lie, but you must award a correct guess.")
    : _("Answer only with tokens, and keep your other role secret.");
