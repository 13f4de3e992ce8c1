/** Choosing lists: the starter themes, the hub's catalogue, and one's own. */

import { h } from "../../../kit/js/dom.js";
import { _, language } from "../../../kit/js/i18n.js";
import { icon } from "../../../kit/js/icons.js";
import { page } from "../../../kit/js/page.js";
import { button, choice, hint, iconButton, notice, primary, sheet } from "../../../kit/js/parts.js";
import { closeSheet, openSheet } from "../../../kit/js/sheet.js";
import { changeSetup, LIBRARY, setup } from "../../../magic_word/js/phone/game/settings.js";
import { freshCount } from "../../../magic_word/js/phone/screens/setup-words.js";
import { fold, pasted, publish, removePasted } from "../pasted.js";
import { libraryLists } from "../pool.js";
import { found, search, searchMine, searchSoon } from "../search.js";
import { restock, shelf } from "../shelf.js";
import { hubListRow, listRow, wordCount } from "./list-row.js";
import { pasteSheet } from "./paste.js";

const TABS = { themes: themesTab, search: searchTab, mine: mineTab };

/** @type {keyof typeof TABS} */
let tab = "themes";
let themeLanguage = "";
let removing = "";

export function listsSheet() {
  /** @param {keyof typeof TABS} name @param {string} label @param {() => unknown} [load] */
  const tabButton = (name, label, load) =>
    choice(label, tab === name, () => {
      tab = name;
      return load?.();
    });
  return sheet(
    _("Word lists"),
    [
      h(
        "div.segments.tabs",
        {},
        tabButton("themes", _("Themes")),
        tabButton("search", _("Search"), search),
        tabButton("mine", _("Mine"), searchMine),
      ),
      h("div.tab", { key: tab }, ...TABS[tab]()),
    ],
    [hint(freshCount()), primary(_("Done"), closeSheet)],
  );
}

/** @param {import("../hub.js").Summary[]} lists */
const byTitle = (lists) => lists.sort((a, b) => a.title.localeCompare(b.title, language()));

/** @param {import("../hub.js").Summary[]} lists */
const hubRows = (lists) => h("ul", {}, ...lists.map((list) => hubListRow(list)));

/** 5 for the starter list "en/animals-age-5", and 0 for "en/animals". @param {import("../hub.js").Summary} list */
const youngAge = ({ starter }) => Number(starter?.match(/\bage-(\d+)$/)?.[1] ?? 0);

function themesTab() {
  const shown = themeLanguage || language();
  const held = Object.values(shelf.value.lists);
  const themes = held.filter(
    (list) => list.starter && list.language === shown && !list.starter.includes("/tier-"),
  );
  const added = held.filter(
    (list) => !themes.includes(list) && (!list.starter || setup.value.lists.includes(list.code)),
  );
  const forTheYoung = themes.filter((list) => youngAge(list)).sort((a, b) => youngAge(a) - youngAge(b));
  const size = libraryLists().reduce((sum, list) => sum + list.word_count, 0);
  /** @param {string} code */
  const remove = (code) => () => {
    changeSetup({ lists: setup.value.lists.filter((each) => each !== code) });
    return restock([], [code]);
  };
  const languages = Object.entries(page.languages).map(([code, { name }]) => {
    const pick = () => {
      themeLanguage = code;
    };
    return choice(name, code === shown, pick, { lang: code });
  });
  return [
    h(
      "ul",
      {},
      listRow(LIBRARY, _("The whole library"), wordCount(size)),
      byTitle(added).map((list) =>
        hubListRow(
          list,
          !list.starter && iconButton("trash", _("Remove from this phone"), remove(list.code)),
        ),
      ),
    ),
    h("div.subhead", {}, h("h3", {}, _("Themes")), h("div.segments", {}, languages)),
    hubRows(byTitle(themes.filter((list) => !youngAge(list)))),
    h("h3", {}, _("For young children")),
    hubRows(forTheYoung),
  ];
}

function searchTab() {
  /** @param {InputEvent & import("../../../kit/js/parts.js").FieldEvent} event */
  const oninput = ({ target }) => searchSoon(target.value);
  const label = _("Search, or enter a list's code");
  const held = Object.values(shelf.value.lists).filter(({ title, code }) =>
    fold(title + code).includes(fold(found.query)),
  );
  const lists = found.failed ? byTitle(held) : found.lists;
  return [
    h("input", {
      type: "search",
      value: found.query,
      placeholder: label,
      "aria-label": label,
      maxlength: 200,
      oninput,
    }),
    found.failed && notice(_("The hub cannot be reached. These are the lists on this phone.")),
    h(
      "ul",
      { "aria-busy": found.busy },
      lists.map((list) => hubListRow(list)),
    ),
    !lists.length &&
      hint(found.busy ? _("Searching…") : _("Nothing found. Try another word, or paste a list of your own.")),
    found.more && !found.failed && hint(_("There are more. Type a word to narrow them down.")),
  ];
}

function mineTab() {
  const signIn = `${page.urls.login}?next=${location.pathname}`;
  return [
    button([icon("plus"), _("Paste a list")], () => openSheet(pasteSheet)),
    h("ul", {}, pasted.value.map(pastedRow)),
    h("h3", {}, _("In your account")),
    hubRows(found.mine),
    found.account === "signed-out" && h("a.btn", { href: signIn }, _("Sign in to see your lists")),
    found.account === "unreachable" &&
      hint(_("The hub cannot be reached. Lists that you added earlier are under Themes.")),
    found.account === "signed-in" &&
      !found.mine.length &&
      hint(_("No lists yet. Paste one, and publish it later.")),
  ];
}

/** The phone may hold the only copy, so deleting takes two taps. @param {import("../pasted.js").Pasted} list */
function pastedRow(list) {
  const ask = () => {
    removing = list.code;
  };
  return listRow(
    list.code,
    list.title,
    wordCount(list.words.length) + (list.graded ? "" : ` · ${_("ungraded")}`),
    removing === list.code
      ? button(_("Delete for good"), () => removePasted(list.code), { class: "quiet" })
      : button(_("Publish"), () => publish(list), { class: "quiet", disabled: !navigator.onLine }),
    removing === list.code
      ? iconButton("close", _("Keep it"), () => {
          removing = "";
        })
      : iconButton("trash", _("Remove from this phone"), ask),
  );
}
