import { choice, opener, quiet, stepper, toggled } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { clockTime } from "/static/kit/js/pieces.js";
import { openSheet, sheet } from "/static/kit/js/sheet.js";
import { book } from "../rulebook.js";
import { WARNINGS } from "../setup.js";

/** @typedef {import("../setup.js").Table} Table */

/** @param {Table} table @param {(changes: Partial<Table>) => unknown} change */
function timesSheet({ numbers, warnings }, change) {
  /** @param {string} name @param {string} label @param {number} [seconds] the step of a time */
  const number = (name, label, seconds) =>
    stepper(
      label,
      numbers[name],
      book().limits[name],
      (value) => change({ numbers: { ...numbers, [name]: value } }),
      seconds ? { by: seconds, show: clockTime } : {},
    );
  /** @param {number} at */
  const warning = (at) =>
    choice(clockTime(at), warnings.includes(at), () => change({ warnings: toggled(warnings, at) }));
  return sheet(_("Times and tokens"), [
    h(
      "div",
      number("day_seconds", _("Day"), 30),
      number("vote_seconds", _("Talk before the vote"), 15),
      number("hunt_seconds", _("The hunt"), 5),
      number("step_seconds", _("Each night step"), 1),
      number("offer", _("Words on offer")),
    ),
    h("h3", _("Warning sounds, with this much left")),
    h("div.segments", WARNINGS.map(warning)),
    h("h3", _("Tokens on the screen")),
    h(
      "div",
      number("yes_no_tokens", _("Yes/No")),
      number("maybe_tokens", book().tokens.maybe.name),
      number("so_close_tokens", book().tokens.so_close.name),
      number("way_off_tokens", book().tokens.way_off.name),
    ),
    quiet(_("Restore the defaults"), () => change({ numbers: book().defaults, warnings: WARNINGS })),
  ]);
}

/** @param {Table} table */
export function timesLine({ numbers }) {
  const [day, vote, hunt] = [numbers.day_seconds, numbers.vote_seconds, numbers.hunt_seconds].map(clockTime);
  return _("Day %(day)s · vote %(vote)s · hunt %(hunt)s", { day, vote, hunt });
}

/** @param {() => Table} table @param {(changes: Partial<Table>) => unknown} change */
export const timesOpener = (table, change) =>
  opener("clock", _("Times and tokens"), timesLine(table()), () =>
    openSheet(() => timesSheet(table(), change)),
  );
