/** The words of a set-up screen, and why some are left out. */

import { ADULT_AGE } from "/static/client/selection.js";
import { button, hint, notice, primary, quiet } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _, ngettext } from "/static/kit/js/i18n.js";
import { closeSheet, openSheet, sheet } from "/static/kit/js/sheet.js";
import { LIBRARY } from "../choice.js";
import {
  adultNotice,
  agePicker,
  everyWordToggle,
  tierPicker,
  titlesOf,
  wordsPanel,
} from "../picker/controls.js";
import { openPicker } from "../picker/lists.js";
import { droppedSheet } from "../picker/paste.js";
import { filledHints, tooOldHint, uncheckedNotice } from "../picker/vouch.js";
import { isVouched, setVouched } from "../vouched.js";
import { linkAgeNotice, linked } from "./link.js";
import { awaitsGrades, gradeWaiting, pastedList } from "./pasted.js";
import { editPasted, phonePicker } from "./picker.js";
import { filledCounts, forgetPool, isShortAndOwn, leftOut, namedCounts, namedLists } from "./pool.js";
import { chosenWords } from "./setup.js";
import { missingCodes, sync } from "./sync.js";

const liftableLists = () =>
  namedLists(chosenWords()).filter((list) => isShortAndOwn(list) && list.graded !== false);

const chosenPastes = () =>
  chosenWords()
    .lists.flatMap((code) => pastedList(code) ?? [])
    .filter(({ sealed }) => !sealed);

/** @returns {Child} */
export const phoneAgePicker = () => [agePicker(phonePicker), linkAgeNotice()];

/** @param {Child} [age] null if the screen shows `phoneAgePicker` elsewhere */
export function phoneWordsPanel(age = phoneAgePicker()) {
  const library = chosenWords().lists.includes(LIBRARY) ? [{ title: _("The whole library") }] : [];
  const titles = titlesOf([...library, ...namedLists(chosenWords())]);
  const editors = chosenPastes().map((list) =>
    quiet(_("See or edit: %(lists)s", { lists: list.title }), () => editPasted(list)),
  );
  const rest = [editors, age, everyWordToggle(phonePicker, liftableLists()), listNotices()];
  return wordsPanel(phonePicker, titles, () => openPicker(phonePicker), rest);
}

/**
 * For beside the Start button, because the reasons lie below the first screen: a link or a list of the table's own
 * gives fewer words than it holds.
 * @param {{repeats?: boolean}} [game] with `repeats`, it plays words that have come up again by itself
 */
export function shortfallNotice({ repeats = false } = {}) {
  const { fitting, played } = namedCounts();
  const counts = { count: repeats ? fitting : fitting - played, total: leftOut().total };
  return (
    namedLists(chosenWords()).some(({ code, starter }) => !starter || linked.lists.includes(code)) &&
    counts.count < counts.total &&
    !awaitsGrades() &&
    h(
      "div.notice.with-action.shortfall",
      h("p", { role: "status" }, _("Words in play on this phone: %(count)s of %(total)s.", counts)),
      button(_("Why?"), () => openSheet(shortfallSheet)),
    )
  );
}

const shortfallSheet = () =>
  sheet(
    _("Why fewer words?"),
    [
      ...listNotices(),
      everyWordToggle(phonePicker, liftableLists()),
      namedCounts().played > 0 && button(_("Let earlier words come up again"), forgetPool),
      tierPicker(phonePicker),
      phoneAgePicker(),
    ],
    [hint(phonePicker.count()), primary(_("Done"), closeSheet)],
  );

/** @param {import("./pasted.js").Pasted} list */
function droppedNotice({ dropped = [] }) {
  const text = ngettext(
    "%(count)s pasted entry is left out.",
    "%(count)s pasted entries are left out.",
    dropped.length,
  );
  const explain = () => openSheet(() => droppedSheet(dropped));
  return (
    dropped.length > 0 && h("div.notice.with-action.settled", h("p", text), button(_("Which?"), explain))
  );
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
  if (awaitsGrades()) return [hint(_("Grading…"))];
  const { age, everyWord } = chosenWords();
  const named = namedLists(chosenWords());
  const { unchecked, trimmed, sealed, tooOld, otherLevels } = leftOut();
  const { played } = namedCounts();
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
    sealed > 0 &&
      hint(
        _("Surprise words left out, because nobody may check them for this age: %(count)s.", {
          count: sealed,
        }),
      ),
    filledHints(filledCounts()),
    otherLevels > 0 &&
      hint(
        ngettext(
          "%(count)s word is left out, because its level is switched off.",
          "%(count)s words are left out, because their level is switched off.",
          otherLevels,
        ),
      ),
    tooOldHint(tooOld, !everyWord && liftableLists().length > 0),
    played > 0 &&
      hint(
        ngettext(
          "%(count)s word has come up on this phone already.",
          "%(count)s words have come up on this phone already.",
          played,
        ),
      ),
    ...chosenPastes().map(droppedNotice),
    linked.damaged && notice(_("A list in the link could not be read. Ask for the link again.")),
    ungraded && notice(_("Ungraded until the hub can be reached: %(lists)s", { lists: ungraded })),
    age !== ADULT_AGE && adultNotice(named, age),
    missing && notice(_("Not on this phone yet. Connect to fetch it: %(lists)s", { lists: missing })),
    gone && notice(_("No longer available, or private to someone else: %(lists)s", { lists: gone })),
    ...named.filter(({ refusal }) => refusal).map(refusalNotice),
    (!navigator.onLine || sync.unreachable) &&
      notice(_("You are offline. The lists on this phone still play.")),
  ];
}
