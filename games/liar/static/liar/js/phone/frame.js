/** What every screen of a round has. */

import { button, hint, iconButton, primary } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { seatName } from "/static/kit/js/names.js";
import { roundLayout } from "/static/kit/js/screen.js";
import { closeSheet, openSheet, sheet } from "/static/kit/js/sheet.js";
import { helpSheet } from "../parts/options.js";
import { backToStart, round, startRound } from "./flow.js";

const HUES_APART = 137.5;

/** @type {import("../parts/table.js").People} */
export const people = {
  name: (seat) => round().names[seat] || seatName(seat),
  face: (seat) =>
    h("span.seat", { vars: { hue: (45 + seat * HUES_APART) % 360 }, "aria-hidden": true }, seat + 1),
};

const leaveSheet = () =>
  sheet(
    _("Leave this round?"),
    [hint(_("If someone saw the wrong card, deal again. This round will then score nothing."))],
    [
      primary(_("Keep playing"), closeSheet),
      button(_("New word, new liar"), startRound),
      button(_("Back to the set-up"), backToStart),
    ],
  );

/** @param {string} key @param {string} title @param {Child[]} stage @param {Child[]} actions */
export function frame(key, title, stage, actions) {
  const leave = round().phase === "over" ? backToStart : () => openSheet(leaveSheet);
  const before = iconButton("close", _("Leave the round"), leave);
  const after = iconButton("help", _("Help"), () => openSheet(helpSheet));
  return roundLayout({ key, sky: "salon", title, before, after }, stage, actions);
}
