/** The list picker in a room. The server reads the lists, so no player's phone holds their words. */

import { ADULT_AGE } from "/static/client/selection.js";
import { button, dropdown, titled } from "/static/kit/js/controls.js";
import { h, listOf } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { page } from "/static/kit/js/page.js";
import { everyWordAfter, keepsAdultsOut, LIBRARY, TIERS } from "/static/supply/js/choice.js";
import { api, hub } from "/static/supply/js/hub.js";
import { pasted } from "/static/supply/js/phone/pasted.js";
import {
  adultNotice,
  agePicker,
  everyWordToggle,
  titlesOf,
  wordsPanel,
} from "/static/supply/js/picker/controls.js";
import { openPicker } from "/static/supply/js/picker/lists.js";
import { openPaste } from "/static/supply/js/picker/paste.js";
import { listRow, wordCount } from "/static/supply/js/picker/rows.js";
import { posting } from "./posting.js";
import { configure, settings } from "./settings.js";
import { here, isHost, room } from "./state.js";
import { leftOutNotices } from "./vouching.js";

/** @typedef {import("/static/supply/js/picker/lists.js").Picker} Picker */

/** @type {import("/static/supply/js/hub.js").Summary[]} */
let starters = [];

/** @type {Picker} */
export const roomPicker = {
  chosen() {
    const { lists, tiers = TIERS, age, every_word = false } = settings();
    return { lists, tiers, age, everyWord: every_word };
  },
  change(changes) {
    const asked = { ...changes, every_word: everyWordAfter(roomPicker.chosen(), changes) };
    // Not every game has levels, or "Play every word".
    return configure(Object.fromEntries(Object.entries(asked).filter(([name]) => name in settings())));
  },
  count: () => (room().settings.lists.length ? wordCount(room().settings.word_count) : ""),
  held: () => starters,
  topRows: (themes) =>
    chosenLists()
      .filter(({ code }) => !themes.some((theme) => theme.code === code))
      .map(({ code, title }) => listRow(roomPicker, code, title, "")),
  pastedRows() {
    const readable = pasted.value.filter(({ sealed }) => !sealed);
    const earlier = listOf("div.names", readable, (list) =>
      button(list.title, () => openPaste(roomPicker, list)),
    );
    return readable.length > 0 && [h("h3", _("Pasted on this phone before")), earlier];
  },
  pasteNote: () =>
    _("No account needed. The others see only the title, and the hub deletes the list after a day."),
  async keepPaste(title, text) {
    const answer = await fetch(here.urls.paste, posting({ title, text }))
      .then((response) => response.json())
      .catch(() => ({}));
    return answer.dropped
      ? answer
      : { error: answer.detail ?? _("The list did not get through. Try again.") };
  },
  searchFailure: () => _("The search did not get through. Try again."),
  signedOut: !here.signed_in,
};

/** @param {() => Child} usualRows what the game plays when no list is chosen @param {string} [title] */
export async function openRoomPicker(usualRows, title) {
  openPicker(
    { ...roomPicker, topRows: (themes) => [usualRows(), roomPicker.topRows(themes)].flat(2) },
    title,
  );
  if (!starters.length) starters = await api.summaries(hub.starters).catch(() => []);
}

/** @returns {{code: string, title: string, min_age: number, short?: boolean}[]} */
function chosenLists() {
  /** @type {string[]} */
  const lists = room().settings.lists;
  const { named, age } = room().settings;
  // The title of a list that the room's age keeps out may not suit the room either.
  const hidesAdult = !isHost() && keepsAdultsOut(age);
  // A game keeps `named` by code, or in the order of its lists.
  const all = lists.map((code, place) => ({ code, ...(named[code] ?? named[place]) }));
  return all.filter(({ title, min_age }) => title && (!hidesAdult || min_age < ADULT_AGE));
}

export function listTitles() {
  const { lists, language: spoken } = settings();
  const library = lists.includes(LIBRARY)
    ? [{ title: `${_("The whole library")} (${page.languages[spoken]})` }]
    : [];
  return titlesOf([...library, ...chosenLists()]);
}

export const adultListsNotice = () => adultNotice(chosenLists(), settings().age);

function libraryRows() {
  const pick = (/** @type {string} */ code) => configure({ language: code });
  const spoken = dropdown(
    titled(_("The library's language")),
    settings().language,
    Object.entries(page.languages),
    pick,
  );
  return [listRow(roomPicker, LIBRARY, _("The whole library"), ""), h("li", spoken)];
}

/** The host's panel, for a game whose settings have `language`, `lists`, `tiers`, `age` and `every_word`. */
export function roomWordsPanel() {
  const short = chosenLists().filter((list) => list.short);
  return wordsPanel(roomPicker, listTitles(), () => openRoomPicker(libraryRows), [
    agePicker(roomPicker),
    everyWordToggle(roomPicker, short),
    leftOutNotices(short.length > 0 && !settings().every_word),
    adultListsNotice(),
  ]);
}

/** Why the words do not allow a start. */
export function wordsProblem() {
  const { word_count, unchecked_count } = room().settings;
  if (word_count) return null;
  return unchecked_count
    ? _("No checked words fit. Review the unchecked ones, or add a list.")
    : _("No words fit these settings. Add a list or a level.");
}
