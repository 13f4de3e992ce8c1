/** What stands in for a round while the phone has too few words. */

import { button, hint, notice, primary } from "/static/kit/js/controls.js";
import { _, language, ngettext } from "/static/kit/js/i18n.js";
import { sheet } from "/static/kit/js/sheet.js";
import { LIBRARY, TIERS } from "../choice.js";
import { ageLabel } from "../picker/controls.js";
import { openPicker } from "../picker/lists.js";
import { listNotices } from "./panel.js";
import { awaitsGrades } from "./pasted.js";
import { phonePicker } from "./picker.js";
import { everyWordHelps, forgetPool, fresh, libraryLists, playable } from "./pool.js";
import { changeWords, chosenWords, fieldsInUse } from "./setup.js";
import { wholeStarters } from "./shelf.js";
import { missingCodes, refresh, sync } from "./sync.js";

const lacksLists = () =>
  missingCodes().length > 0 || (chosenWords().lists.includes(LIBRARY) && !libraryLists().length);

const lacksFields = () =>
  fieldsInUse.length > 0 &&
  !Object.values(wholeStarters.value.lists).some((list) => list.language === language());

export const wordsAreComing = () => (sync.pending > 0 && (lacksLists() || lacksFields())) || awaitsGrades();

/** Every way to widen the pool leaves the age as it is. @param {number} wanted by a round @param {() => unknown} start */
export function shortageSheet(wanted, start) {
  const chosen = chosenWords();
  const left = fresh(chosen).length;
  /** @param {Partial<typeof chosen>} changes @param {string} label */
  const widen = (changes, label) => {
    const gain = fresh({ ...chosen, ...changes }).length - left;
    return gain > 0 && button(`${label} (+${gain.toLocaleString(language())})`, () => changeWords(changes));
  };
  const enough = left >= wanted;
  if (!left && lacksLists()) {
    return sheet(
      _("No words on this phone yet"),
      [hint(_("Connect once to fetch them, or paste a list of your own."))],
      [primary(_("Try again"), refresh), button(_("Word lists"), () => openPicker(phonePicker))],
    );
  }
  const unplayed = left
    ? ngettext("%(count)s word here has not come up yet.", "%(count)s words here have not come up yet.", left)
    : _("Every word that fits these settings has come up.");
  return sheet(
    enough ? _("Ready to play") : _("Running out of words"),
    [
      notice(playable(chosen).length ? unplayed : _("No words fit these settings.")),
      !enough && [
        widen({ tiers: TIERS }, _("Add the other levels")),
        widen({ everyWord: true }, _("Play every word")) ||
          (everyWordHelps() && button(_("Play every word"), () => changeWords({ everyWord: true }))),
        widen({ lists: [...chosen.lists, LIBRARY] }, _("Add the whole library")),
        playable(chosen).length > left && button(_("Let earlier words come up again"), forgetPool),
        button(_("Choose other lists"), () => openPicker(phonePicker)),
      ],
      listNotices(),
      chosen.age !== null && hint(_("The age limit stays as it is: %(age)s.", { age: ageLabel(chosen.age) })),
    ],
    primary(enough ? _("Start") : _("Play with what is left"), start, { disabled: !left }),
  );
}
