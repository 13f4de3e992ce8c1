/** The list picker: the starter themes, the hub's catalogue, and one's own lists. */

import { bare } from "/static/client/same-word.js";
import { bound, button, hint, notice, primary, segments, textField } from "/static/kit/js/controls.js";
import { h, listOf } from "/static/kit/js/dom.js";
import { _, language } from "/static/kit/js/i18n.js";
import { icon } from "/static/kit/js/icons.js";
import { page } from "/static/kit/js/page.js";
import { closeSheet, openSheet, sheet } from "/static/kit/js/sheet.js";
import { hub } from "../hub.js";
import { openPaste } from "./paste.js";
import { hubListRow } from "./rows.js";
import { found, search, searchMine, searchSoon } from "./search.js";

/** @typedef {import("../hub.js").Summary} Summary */
/** @typedef {import("../choice.js").WordChoice} WordChoice */
/**
 * @typedef {object} Picker what differs between a room and one phone
 * @property {() => WordChoice} chosen
 * @property {(changes: Partial<WordChoice>) => unknown} change
 * @property {() => string} count how many words the choice gives
 * @property {() => Summary[]} held the lists that can be offered without a search, starters among them
 * @property {(themes: Summary[]) => Child} topRows the game's usual words, and lists that were added
 * @property {() => Child} pastedRows
 * @property {() => string} pasteNote what becomes of a pasted list
 * @property {(title: string, text: string) => Promise<{code: string, dropped: import("../hub.js").Dropped[]} | {error: string}>} keepPaste
 * @property {() => string} searchFailure
 * @property {boolean} [signedOut] if that is known without asking the hub
 */

const TABS = { themes: themesTab, search: searchTab, mine: mineTab };

/** @type {keyof typeof TABS} */
let tab = "themes";
let themeLanguage = "";

/** @param {Picker} picker @param {string} [title] */
export function openPicker(picker, title = _("Word lists")) {
  /** @param {keyof typeof TABS} name */
  const showTab = async (name) => {
    tab = name;
    if (name === "search") await search(picker.chosen().age);
    if (name === "mine" && !picker.signedOut) await searchMine();
  };
  const labels = { themes: _("Themes"), search: _("Search"), mine: _("Mine") };
  openSheet(() =>
    sheet(
      title,
      [segments(labels, tab, showTab, { class: "tabs" }), h("div.tab", { key: tab }, ...TABS[tab](picker))],
      [hint(picker.count()), primary(_("Done"), closeSheet)],
    ),
  );
}

/** @param {Summary[]} lists */
export const byTitle = (lists) => lists.sort((a, b) => a.title.localeCompare(b.title, language()));

/** 5 for the starter list "en/animals-age-5", and 0 for "en/animals". @param {Summary} list */
const youngAge = ({ starter }) => Number(starter?.match(/\bage-(\d+)$/)?.[1] ?? 0);

/** @param {Picker} picker @param {Summary[]} lists */
const hubRows = (picker, lists) => listOf("ul", lists, (list) => hubListRow(picker, list));

/** @param {Picker} picker */
function themesTab(picker) {
  const shown = themeLanguage || language();
  const themes = picker
    .held()
    .filter(({ starter }) => starter?.startsWith(`${shown}/`) && !/\/(tier-|topic\/)/.test(starter));
  const forTheYoung = themes.filter(youngAge).sort((a, b) => youngAge(a) - youngAge(b));
  const names = Object.entries(page.languages).map(([lang, name]) => [lang, h("span", { lang }, name)]);
  const languages = segments(Object.fromEntries(names), shown, (code) => {
    themeLanguage = code;
  });
  return [
    h("ul", picker.topRows(themes)),
    h("div.subhead", h("h3", _("Themes")), languages),
    hubRows(picker, byTitle(themes.filter((list) => !youngAge(list)))),
    h("h3", _("For young children")),
    hubRows(picker, forTheYoung),
  ];
}

/** @param {Picker} picker */
function searchTab(picker) {
  const query = bound(found.query, (text) => searchSoon(text, picker.chosen().age));
  const held = picker.held().filter(({ title, code }) => bare(title + code).includes(bare(found.query)));
  const rows = (found.failed ? byTitle(held) : found.lists).map((list) => hubListRow(picker, list));
  return [
    textField(_("Search, or enter a list's code"), { type: "search", maxlength: 500, ...query }),
    found.failed && notice(picker.searchFailure()),
    h("ul", { "aria-busy": found.busy }, rows),
    !rows.length &&
      hint(found.busy ? _("Searching…") : _("Nothing found. Try another word, or paste a list of your own.")),
    found.more && !found.failed && hint(_("There are more. Type a word to narrow them down.")),
  ];
}

/** @param {Picker} picker */
function mineTab(picker) {
  const account = picker.signedOut ? "signed-out" : found.account;
  const signIn = `${hub.urls.login}?next=${location.pathname}`;
  return [
    button([icon("plus"), _("Paste a list")], () => openPaste(picker)),
    picker.pastedRows(),
    h("h3", _("In your account")),
    hubRows(picker, found.mine),
    account === "signed-out" && h("a.btn", { href: signIn }, _("Sign in to see your lists")),
    account === "unreachable" &&
      hint(_("The hub cannot be reached. Lists that you added earlier are under Themes.")),
    account === "signed-in" &&
      !found.mine.length &&
      hint(_("No lists yet. Paste one, and publish it later.")),
    navigator.onLine &&
      h("a.btn.quiet", { href: hub.urls.upload, target: "_blank" }, _("Upload a list of your own")),
  ];
}
