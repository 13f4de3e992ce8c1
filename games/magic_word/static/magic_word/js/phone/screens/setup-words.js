import { h } from "../../../../kit/js/dom.js";
import { _, ngettext } from "../../../../kit/js/i18n.js";
import { button, notice, opener, tierPicker, toggle } from "../../../../kit/js/parts.js";
import { openSheet } from "../../../../kit/js/sheet.js";
import { gradeWaiting } from "../../../../supply/js/pasted.js";
import { freshTotal, isShortAndOwn, leftOut, namedLists } from "../../../../supply/js/pool.js";
import { listsSheet } from "../../../../supply/js/sheets/lists.js";
import { tooOldHint, uncheckedNotice, vouchSheet } from "../../../../supply/js/sheets/vouch.js";
import { missingCodes, sync } from "../../../../supply/js/sync.js";
import { isVouched, setVouched } from "../../../../supply/js/vouched.js";
import { declined } from "../game/link.js";
import { ADULT_AGE, changeSetup, LIBRARY, setup } from "../game/settings.js";

export const freshCount = () => ngettext("%(count)s new word", "%(count)s new words", freshTotal());

/** @param {{title: string}[]} lists */
const titlesOf = (lists) => lists.map(({ title }) => title);

const liftableLists = () =>
  namedLists(setup.value).filter((list) => isShortAndOwn(list) && list.graded !== false);

export function wordsPanel() {
  const { lists, everyWord } = setup.value;
  const named = namedLists(setup.value);
  const titles = [...(lists.includes(LIBRARY) ? [_("The whole library")] : []), ...titlesOf(named)];
  const short = liftableLists();
  return h(
    "section.panel",
    {},
    h("h2", {}, _("Words"), h("small", { role: "status" }, freshCount())),
    tierPicker(),
    opener("book", _("Word lists"), titles.join(", "), () => openSheet(listsSheet)),
    short.length > 0 &&
      toggle(
        _("Play every word"),
        _("Ignore level and age, except for unsuitable words, in: %(lists)s", {
          lists: titlesOf(short).join(", "),
        }),
        everyWord,
        () => changeSetup({ everyWord: !everyWord }),
      ),
    listNotices(),
  );
}

export function linkAgeNotice() {
  const { age } = declined;
  if (age === null || age <= (setup.value.age ?? ADULT_AGE)) return false;
  const accept = () => {
    declined.age = null;
    changeSetup({ age });
  };
  return h(
    "div.notice.with-action",
    {},
    h("p", { role: "status" }, _("The link asks for a higher age: %(age)s.", { age })),
    button(_("Use that age"), accept),
  );
}

function leftOutNotices() {
  const { unchecked: texts, tooOld } = leftOut();
  const vouched = texts.filter(isVouched).length;
  const review = () => ({ texts: leftOut().unchecked, isTicked: isVouched, tick: setVouched });
  return [
    uncheckedNotice({ unchecked: texts.length - vouched, vouched }, () => openSheet(vouchSheet(review))),
    tooOldHint(tooOld, !setup.value.everyWord && liftableLists().length > 0),
  ];
}

/** @param {import("../../../../supply/js/pool.js").Source} list */
function refusalNotice({ title, refusal }) {
  return notice(
    h("p", {}, _("Left out, because it could not be graded: %(lists)s", { lists: title })),
    h("p", {}, refusal),
    button(_("Try again"), gradeWaiting, { class: "quiet" }),
  );
}

export function listNotices() {
  const { age } = setup.value;
  const named = namedLists(setup.value);
  const ungraded = titlesOf(named.filter(({ graded, refusal }) => graded === false && !refusal));
  const adult = titlesOf(named.filter((list) => (list.min_age ?? 0) >= ADULT_AGE));
  const missing = sync.pending ? [] : missingCodes();
  /** @type {[string[], (lists: string) => string][]} */
  const notices = [
    [ungraded, (lists) => _("Ungraded until the hub can be reached: %(lists)s", { lists })],
    [
      age !== null && age < ADULT_AGE ? adult : [],
      (lists) => _("Left out, because it is for adults: %(lists)s", { lists }),
    ],
    [age === null ? adult : [], (lists) => _("For adults only: %(lists)s", { lists })],
    [missing, (lists) => _("Not on this phone yet. Connect to fetch it: %(lists)s", { lists })],
    [sync.gone, (lists) => _("No longer available, or private to someone else: %(lists)s", { lists })],
  ];
  const shown = notices
    .filter(([lists]) => lists.length)
    .map(([lists, text]) => notice(text(lists.join(", "))));
  return [
    ...leftOutNotices(),
    ...shown,
    ...named.filter(({ refusal }) => refusal).map(refusalNotice),
    (!navigator.onLine || sync.unreachable) &&
      notice(_("You are offline. The lists on this phone still play.")),
  ];
}
