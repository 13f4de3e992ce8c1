/** The words of a set-up screen, and why some are left out. */

import { notice, quiet } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { LIBRARY } from "../choice.js";
import { adultNotice, agePicker, everyWordToggle, titlesOf, wordsPanel } from "../picker/controls.js";
import { openPicker } from "../picker/lists.js";
import { filledHints, tooOldHint, uncheckedNotice } from "../picker/vouch.js";
import { ADULT_AGE } from "../selection.js";
import { isVouched, setVouched } from "../vouched.js";
import { linkAgeNotice } from "./link.js";
import { gradeWaiting } from "./pasted.js";
import { phonePicker } from "./picker.js";
import { filledCounts, isShortAndOwn, leftOut, namedLists } from "./pool.js";
import { chosenWords } from "./setup.js";
import { missingCodes, sync } from "./sync.js";

const liftableLists = () =>
  namedLists(chosenWords()).filter((list) => isShortAndOwn(list) && list.graded !== false);

/** @returns {Child} */
export const phoneAgePicker = () => [agePicker(phonePicker), linkAgeNotice()];

/** @param {Child} [age] null if the screen shows `phoneAgePicker` elsewhere */
export function phoneWordsPanel(age = phoneAgePicker()) {
  const library = chosenWords().lists.includes(LIBRARY) ? [{ title: _("The whole library") }] : [];
  const titles = titlesOf([...library, ...namedLists(chosenWords())]);
  const rest = [age, everyWordToggle(phonePicker, liftableLists()), listNotices()];
  return wordsPanel(phonePicker, titles, () => openPicker(phonePicker), rest);
}

/** @param {import("./pool.js").Source} list */
function refusalNotice({ title, refusal }) {
  return notice(
    h("p", _("Left out, because it could not be graded: %(lists)s", { lists: title })),
    h("p", refusal),
    quiet(_("Try again"), gradeWaiting),
  );
}

export function listNotices() {
  const { age, everyWord } = chosenWords();
  const named = namedLists(chosenWords());
  const { unchecked, trimmed, tooOld } = leftOut();
  const [ticked, tickedWhole] = [unchecked, trimmed].map((texts) => texts.filter(isVouched).length);
  const counts = {
    unchecked: unchecked.length - ticked,
    trimmed: trimmed.length - tickedWhole,
    vouched: ticked + tickedWhole,
  };
  const review = () => ({
    texts: [...leftOut().unchecked, ...leftOut().trimmed],
    isTicked: isVouched,
    tick: setVouched,
  });
  const ungraded = titlesOf(named.filter(({ graded, refusal }) => graded === false && !refusal));
  const missing = !sync.pending && missingCodes().join(", ");
  const gone = sync.gone.join(", ");
  return [
    uncheckedNotice(counts, review),
    filledHints(filledCounts()),
    tooOldHint(tooOld, !everyWord && liftableLists().length > 0),
    ungraded && notice(_("Ungraded until the hub can be reached: %(lists)s", { lists: ungraded })),
    age !== ADULT_AGE && adultNotice(named, age),
    missing && notice(_("Not on this phone yet. Connect to fetch it: %(lists)s", { lists: missing })),
    gone && notice(_("No longer available, or private to someone else: %(lists)s", { lists: gone })),
    ...named.filter(({ refusal }) => refusal).map(refusalNotice),
    (!navigator.onLine || sync.unreachable) &&
      notice(_("You are offline. The lists on this phone still play.")),
  ];
}
