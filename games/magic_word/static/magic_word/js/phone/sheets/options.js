import { h } from "../../../../kit/js/dom.js";
import { _, book } from "../../../../kit/js/i18n.js";
import { button, choice, clockTime, hint, sheet, stepper } from "../../../../kit/js/parts.js";
import { seatName } from "../game/round.js";
import { changeDevice, changeSetup, device, setup, toggled, WARNINGS } from "../game/settings.js";

export function namesSheet() {
  const { names } = device.value;
  /** @param {number} seat */
  const field = (seat) => {
    /** @param {import("../../../../kit/js/parts.js").FieldEvent} event */
    const oninput = ({ target }) =>
      changeDevice({ names: Object.assign([...names], { [seat]: target.value }) });
    const label = seatName(seat);
    const props = { value: names[seat] ?? "", placeholder: label, "aria-label": label, oninput };
    return h("li", {}, h("input", { type: "text", maxlength: 16, autocomplete: "off", ...props }));
  };
  return sheet(_("Names"), [
    hint(_("Go round the table to the left. Names stay on this phone.")),
    h("ol.name-fields", {}, [...Array(setup.value.players).keys()].map(field)),
  ]);
}

export function timesSheet() {
  const { numbers, warnings } = setup.value;
  /** @param {string} name @param {string} label @param {number} [seconds] the step of a time */
  const number = (name, label, seconds) =>
    stepper(
      label,
      numbers[name],
      book().limits[name],
      (value) => changeSetup({ numbers: { ...numbers, [name]: value } }),
      seconds ? { by: seconds, show: clockTime } : {},
    );
  /** @param {number} at */
  const warning = (at) =>
    choice(clockTime(at), warnings.includes(at), () => changeSetup({ warnings: toggled(warnings, at) }));
  return sheet(_("Times and tokens"), [
    h(
      "div",
      {},
      number("day_seconds", _("Day"), 30),
      number("vote_seconds", _("Talk before the vote"), 15),
      number("hunt_seconds", _("The hunt"), 5),
      number("step_seconds", _("Each night step"), 1),
      number("offer", _("Words on offer")),
    ),
    h("h3", {}, _("Warning sounds, with this much left")),
    h("div.segments", {}, WARNINGS.map(warning)),
    h("h3", {}, _("Tokens on the screen")),
    h(
      "div",
      {},
      number("yes_no_tokens", _("Yes/No")),
      number("maybe_tokens", book().tokens.maybe.name),
      number("so_close_tokens", book().tokens.so_close.name),
      number("way_off_tokens", book().tokens.way_off.name),
    ),
    button(_("Restore the defaults"), () => changeSetup({ numbers: book().defaults, warnings: WARNINGS }), {
      class: "quiet",
    }),
  ]);
}
