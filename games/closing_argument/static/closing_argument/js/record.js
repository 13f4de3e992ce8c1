/** The trials so far. */

import { dotted, hint, titled } from "/static/kit/js/controls.js";
import { h, listOf } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { picture } from "/static/kit/js/pieces.js";
import { sheet } from "/static/kit/js/sheet.js";
import { nameOf } from "/static/rooms/js/state.js";
import { billing, coins, stampOf } from "./cards.js";
import { FACES } from "./faces.js";
import { namesOf, SIDES, sideName, view } from "./view.js";

/** @typedef {import("./view.js").Case} Case */

/** @param {Case} tried */
export function verdictLine({ verdict }) {
  if (verdict?.winner)
    return verdict.winner === "defence"
      ? _("Not guilty! The defence wins")
      : _("Guilty! The prosecution wins");
  return verdict?.mistrial ? _("Mistrial! Nobody wins") : _("A tie! Nobody wins");
}

/** @param {import("./view.js").Laid} laid @param {Case} tried */
function cardLine(laid, tried) {
  const { card, seat, hidden, story, side, worth } = laid;
  const notes = dotted([nameOf(seat), sideName(side), hidden && _("Hidden"), stampOf(laid)]);
  return h(
    "li.row",
    { class: side },
    picture(card.label ? "exhibit" : card.face),
    titled(billing(laid, tried), [notes, story && h("q", story)]),
    h("b.worth", card.kind === "special" ? "★" : worth),
  );
}

/** @param {Case} tried @param {number} index */
function entry(tried, index) {
  const { crime, place, pot, sums, suspect, table, verdict } = tried;
  const split = Object.entries(view().brief?.past_splits[index] ?? {});
  const shares = split.map(([seat, share]) => `${nameOf(Number(seat))} ${share}`).join(", ");
  const benches = SIDES.map((side) =>
    h("p", { class: side }, h("b", `${sideName(side)} ${sums[side]}`), h("small", namesOf(tried[side]))),
  );
  return h(
    "details.tried",
    { key: place, class: verdict?.winner },
    h(
      "summary.row",
      picture(crime.face),
      titled(`${place}. ${FACES[crime.face][0]}`, verdictLine(tried)),
      coins(pot),
    ),
    h("div.pair", benches),
    listOf("ol", [suspect ?? [], table].flat(), (laid) => cardLine(laid, tried)),
    shares && hint(_("Your side's split: %(shares)s", { shares })),
  );
}

export const record = () =>
  view().record.length ? view().record.map(entry) : [hint(_("No case has been tried yet."))];

export const recordSheet = () => sheet(_("Trial record"), [h("div", record())]);
