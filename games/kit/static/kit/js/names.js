/** The names of those who share this phone. Every game uses the same ones. */

import { bound, hint, opener, textField } from "./controls.js";
import { changeDevice, device } from "./device.js";
import { h } from "./dom.js";
import { _ } from "./i18n.js";
import { openSheet, sheet } from "./sheet.js";

/** @param {number} seat */
export const seatName = (seat) => _("Player %(number)s", { number: seat + 1 });

/** @param {number} players */
export function namesOpener(players) {
  const names = device.value.names.slice(0, players).filter((name) => name?.trim());
  return opener("people", _("Names"), names.join(", ") || _("Optional, in seating order"), () =>
    openSheet(() => namesSheet(players)),
  );
}

/** @param {number} players */
function namesSheet(players) {
  const { names } = device.value;
  /** @param {number} seat */
  const field = (seat) => {
    const typed = bound(names[seat] ?? "", (name) =>
      changeDevice({ names: Object.assign([...names], { [seat]: name }) }),
    );
    return h("li", textField(seatName(seat), { maxlength: 16, ...typed }));
  };
  return sheet(_("Names"), [
    hint(_("Go round the table to the left. Names stay on this phone.")),
    h("ol.name-fields", [...Array(players).keys()].map(field)),
  ]);
}
