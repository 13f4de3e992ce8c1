/** The lobby's settings. */

import { h } from "../../kit/js/dom.js";
import { _, ngettext } from "../../kit/js/i18n.js";
import {
  ageLabel,
  agePicker,
  choice,
  hint,
  notice,
  opener,
  sheet,
  titled,
  toggle,
} from "../../kit/js/parts.js";
import { closeSheet } from "../../kit/js/sheet.js";
import { ADULT_AGE } from "../../magic_word/js/phone/game/settings.js";
import { send } from "../../rooms/js/connection.js";
import { showSheet } from "../../rooms/js/parts.js";
import { here, isHost, room } from "../../rooms/js/state.js";
import { leftOutNotices } from "../../rooms/js/vouching.js";
import { found, search, searchMine, searchSoon } from "../../supply/js/search.js";
import { uncheckedLabel } from "../../supply/js/sheets/vouch.js";
import { helpSheet } from "./help.js";

/** @type {Record<string, string>} */
const PACES = { brisk: _("Brisk"), normal: _("Steady"), relaxed: _("Relaxed") };

/** @returns {{even_sides: boolean, pace: string, age: number | null, word_count: number, lists: string[], named: {title: string, min_age: number}[]}} */
const chosen = () => /** @type {any} */ (room().settings);
/** @param {object} settings */
const change = (settings) => send("configure", { settings });
/** @param {number} age */
const fromAge = (age) => _("%(age)s and up", { age: ageLabel(age) });
const keepsAdultsOut = () => (chosen().age ?? ADULT_AGE) < ADULT_AGE;

/** The title of a list that the room's age keeps out may not suit the room either. */
function evidenceNames() {
  const shown = chosen().named.filter(({ min_age }) => isHost() || min_age < ADULT_AGE || !keepsAdultsOut());
  return shown.map(({ title }) => title).join(", ") || _("The deck's own");
}

export function settingsPanels() {
  const { even_sides, pace, named, age, word_count } = chosen();
  const controls = () => [
    toggle(_("Even sides"), _("The benches differ by at most one player"), even_sides, () =>
      change({ even_sides: !even_sides }),
    ),
    opener("cards", _("Names of the evidence"), evidenceNames(), openLists),
    agePicker(age, (years) => change({ age: years })),
    ...leftOutNotices(),
    named.length > 0 &&
      word_count === 0 &&
      hint(_("No words fit, so the evidence keeps the deck's own names.")),
    h("h3", {}, _("Time to think")),
    h(
      "div.segments",
      { role: "group", "aria-label": _("Time to think") },
      Object.entries(PACES).map(([name, label]) =>
        choice(label, name === pace, () => change({ pace: name })),
      ),
    ),
  ];
  const summary = [
    titled(
      _("Sides"),
      even_sides ? _("The benches differ by at most one player") : _("Anyone may join either side"),
    ),
    titled(_("Names of the evidence"), evidenceNames()),
    age && titled(_("Youngest player"), ageLabel(age)),
    titled(_("Time to think"), PACES[pace]),
  ];
  return [
    h(
      "section.panel",
      {},
      h("h2", {}, _("Rules of the court")),
      isHost() ? controls() : summary,
      named.some(({ min_age }) => min_age >= ADULT_AGE) &&
        (isHost() || !keepsAdultsOut()) &&
        notice(_("This list is for adults only.")),
      opener("help", _("New to the game?"), _("Learn it in a minute"), () => showSheet(helpSheet)),
    ),
  ];
}

function openLists() {
  showSheet(listsSheet);
  return Promise.all([search(), here.signed_in && searchMine()]);
}

function listsSheet() {
  const label = _("Search, or enter a list's code");
  /** @param {import("../../kit/js/parts.js").FieldEvent} event */
  const oninput = ({ target }) => searchSoon(target.value);
  const mine = found.query ? [] : found.mine;
  const lists = [...mine, ...found.lists.filter(({ code }) => !mine.some((own) => own.code === code))];
  const rows = lists.map((list) => {
    const size = ngettext("%(count)s word", "%(count)s words", list.word_count);
    const details = [size, fromAge(list.min_age), uncheckedLabel(list)];
    return listChoice([list.code], list.title, details.filter(Boolean).join(" · "));
  });
  return sheet(_("Names of the evidence"), [
    hint(_("Pick a word list, and its words become the exhibits. Exhibit B: a penguin!")),
    h("input", {
      type: "search",
      value: found.query,
      placeholder: label,
      "aria-label": label,
      maxlength: 100,
      oninput,
    }),
    found.failed && notice(_("The search did not get through. Try again.")),
    h(
      "div.list-choices",
      { "aria-busy": found.busy },
      listChoice([], _("The deck's own"), _("Footprints, letters and the like")),
      rows,
    ),
    !lists.length && hint(found.busy ? _("Searching…") : _("Nothing found. Try another word.")),
    found.more && hint(_("There are more. Type a word to narrow them down.")),
  ]);
}

/** @param {string[]} lists @param {string} title @param {string} detail */
function listChoice(lists, title, detail) {
  const pick = async () => (await change({ lists })) && closeSheet();
  return choice(titled(title, detail), String(lists) === String(chosen().lists), pick, {
    key: String(lists),
  });
}
