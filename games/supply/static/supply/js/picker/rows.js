import { checkRow, dotted, titled, toggled } from "/static/kit/js/controls.js";
import { h, listOf } from "/static/kit/js/dom.js";
import { _, language, ngettext } from "/static/kit/js/i18n.js";
import { LIBRARY } from "../choice.js";
import { ageLabel } from "./controls.js";

/** @typedef {import("./lists.js").Picker} Picker */

/** @param {number} count */
export const wordCount = (count) => ngettext("%(count)s word", "%(count)s words", count);

/** @param {Picker} picker @param {string} code @param {string} title @param {string} detail @param {...Child} extras */
export function listRow(picker, code, title, detail, ...extras) {
  const { lists } = picker.chosen();
  // The first list replaces the library, whose thousands of words would drown it.
  const flip = () => picker.change({ lists: String(lists) === LIBRARY ? [code] : toggled(lists, code) });
  return h(
    "li.list-row",
    { key: code },
    checkRow(titled(title, detail), lists.includes(code), flip),
    ...extras,
  );
}

/** @param {Picker} picker @param {import("../hub.js").Summary} list @param {Child} [extra] */
export function hubListRow(picker, list, extra) {
  const details = dotted([
    wordCount(list.word_count),
    _("%(age)s and up", { age: ageLabel(list.min_age) }),
    list.unchecked_count && _("%(count)s unchecked", { count: list.unchecked_count }),
    list.language !== language() && new Intl.DisplayNames(language(), { type: "language" }).of(list.language),
    !list.starter && list.author,
  ]);
  const bar = listOf("span.tier-bar", list.tier_counts, (share, at) =>
    h(`i.tier-${at + 1}`, { vars: { share } }),
  );
  return listRow(picker, list.code, list.title, details, bar, extra);
}
