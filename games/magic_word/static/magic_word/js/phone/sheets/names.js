import { bound, hint, textField } from "/static/kit/js/controls.js";
import { changeDevice, device } from "/static/kit/js/device.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { sheet } from "/static/kit/js/sheet.js";
import { seatName } from "../game/round.js";
import { setup } from "../game/settings.js";

export function namesSheet() {
  const { names } = device.value;
  /** @param {number} seat */
  const field = (seat) => {
    const typed = bound(names[seat] ?? "", (name) =>
      changeDevice({ names: Object.assign([...names], { [seat]: name }) }),
    );
    return h("li", {}, textField(seatName(seat), { maxlength: 16, ...typed }));
  };
  return sheet(_("Names"), [
    hint(_("Go round the table to the left. Names stay on this phone.")),
    h("ol.name-fields", {}, [...Array(setup.value.players).keys()].map(field)),
  ]);
}
