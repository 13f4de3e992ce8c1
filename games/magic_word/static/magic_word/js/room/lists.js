/** Choosing the room's lists. The server reads them, so this phone downloads no words. */

import { h } from "../../../kit/js/dom.js";
import { _, language, ngettext } from "../../../kit/js/i18n.js";
import { icon } from "../../../kit/js/icons.js";
import { page } from "../../../kit/js/page.js";
import { ageLabel, button, choice, hint, notice, sheet, titled } from "../../../kit/js/parts.js";
import { send } from "../../../rooms/js/connection.js";
import { showSheet } from "../../../rooms/js/parts.js";
import { here, room } from "../../../rooms/js/state.js";
import { found, search, searchMine, searchSoon } from "../../../supply/js/search.js";
import { uncheckedLabel } from "../../../supply/js/sheets/vouch.js";
import { changeSetup, LIBRARY, setup, toggled } from "../phone/game/settings.js";
import { pasteSheet } from "./paste.js";

export function openLists() {
  showSheet(listsSheet);
  return Promise.all([search(), here.signed_in && searchMine()]);
}

function listsSheet() {
  const { named, language: spoken } = room().settings;
  const label = _("Search, or enter a list's code");
  /** @param {import("../../../kit/js/parts.js").FieldEvent} event */
  const oninput = ({ target }) => searchSoon(target.value);
  const offered = [...(found.query ? [] : found.mine), ...found.lists];
  const lists = [...new Map(offered.map((list) => [list.code, list])).values()];
  const elsewhere = Object.keys(named).filter((code) => !lists.some((list) => list.code === code));
  const languages = Object.entries(here.languages).map(([code, name]) =>
    choice(name, code === spoken, () => send("configure", { settings: { language: code } }), { lang: code }),
  );
  return sheet(_("Word lists"), [
    h("ul", {}, row(LIBRARY, _("The whole library"), "")),
    h("div.segments.tabs", { role: "group", "aria-label": _("The library's language") }, languages),
    button([icon("plus"), _("Paste a list")], () => showSheet(pasteSheet)),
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
      "ul",
      { "aria-busy": found.busy },
      elsewhere.map((code) => row(code, named[code].title, "")),
      lists.map(listRow),
    ),
    !lists.length && hint(found.busy ? _("Searching…") : _("Nothing found. Try another word.")),
    found.more && hint(_("There are more. Type a word to narrow them down.")),
    h("a.btn.quiet", { href: page.urls.upload, target: "_blank" }, _("Upload a list of your own")),
  ]);
}

/** @param {import("../../../supply/js/hub.js").Summary} list */
function listRow(list) {
  const { code, title, word_count, min_age, tier_counts, language: spoken } = list;
  const details = [
    ngettext("%(count)s word", "%(count)s words", word_count),
    _("%(age)s and up", { age: ageLabel(min_age) }),
    uncheckedLabel(list),
    spoken !== language() && (here.languages[spoken] ?? spoken),
  ];
  const bar = tier_counts.map((share, index) => h("i", { class: `tier-${index + 1}`, vars: { share } }));
  return row(code, title, details.filter(Boolean).join(" · "), h("span.tier-bar", {}, bar));
}

/** @param {string} code @param {string} title @param {string} detail @param {import("../../../rooms/js/parts.js").Child} [extra] */
function row(code, title, detail, extra) {
  const { lists } = setup.value;
  // The first list replaces the library, whose thousands of words would drown it.
  const onchange = () => changeSetup({ lists: String(lists) === LIBRARY ? [code] : toggled(lists, code) });
  const box = h("input", { type: "checkbox", checked: lists.includes(code), onchange });
  return h("li.list-row", { key: code }, h("label.row", {}, box, titled(title, detail)), extra);
}
