/** The lobby's settings. */

import { checkRow, hint, opener, panel, segments, titled, toggle } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { openSheet } from "/static/kit/js/sheet.js";
import { configure, settings } from "/static/rooms/js/settings.js";
import { isHost, room } from "/static/rooms/js/state.js";
import { leftOutNotices } from "/static/rooms/js/vouching.js";
import { adultListsNotice, listTitles, openRoomPicker, roomPicker } from "/static/rooms/js/words.js";
import { ageLabel, agePicker } from "/static/supply/js/picker/controls.js";
import { helpSheet } from "./help.js";

/** @type {Record<string, string>} */
const PACES = { brisk: _("Brisk"), normal: _("Steady"), relaxed: _("Relaxed") };

const evidenceNames = () => listTitles() || _("The deck's own");

function deckRow() {
  const label = titled(_("The deck's own"), _("Footprints, letters and the like"));
  const row = checkRow(label, !settings().lists.length, () => configure({ lists: [] }));
  return [
    h("li", hint(_("Pick a word list, and its words become the exhibits. Exhibit B: a penguin!"))),
    h("li.list-row", row),
  ];
}

function controls() {
  const { even_sides, pace, lists, word_count } = room().settings;
  const names = _("Names of the evidence");
  return [
    toggle(_("Even sides"), _("The benches differ by at most one player"), even_sides, () =>
      configure({ even_sides: !even_sides }),
    ),
    opener("cards", names, evidenceNames(), () => openRoomPicker(deckRow, names)),
    agePicker(roomPicker),
    leftOutNotices(),
    lists.length > 0 &&
      word_count === 0 &&
      hint(_("No words fit, so the evidence keeps the deck's own names.")),
    h("h3", _("Time to think")),
    segments(PACES, pace, (name) => configure({ pace: name }), { "aria-label": _("Time to think") }),
  ];
}

function summary() {
  const { even_sides, pace, age } = settings();
  const sides = even_sides ? _("The benches differ by at most one player") : _("Anyone may join either side");
  return [
    titled(_("Sides"), sides),
    titled(_("Names of the evidence"), evidenceNames()),
    age && titled(_("Youngest player"), ageLabel(age)),
    titled(_("Time to think"), PACES[pace]),
  ];
}

export const settingsPanels = () => [
  panel(_("Rules of the court"), [
    isHost() ? controls() : summary(),
    adultListsNotice(),
    opener("help", _("New to the game?"), _("Learn it in a minute"), () => openSheet(helpSheet)),
  ]),
];
