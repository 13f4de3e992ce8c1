import { h } from "../../../kit/js/dom.js";
import { _, language, ngettext } from "../../../kit/js/i18n.js";
import { ageLabel, titled } from "../../../kit/js/parts.js";
import { changeSetup, LIBRARY, setup, toggled } from "../../../magic_word/js/phone/game/settings.js";
import { missingCodes, refresh } from "../sync.js";
import { uncheckedLabel } from "./vouch.js";

/** @param {number} count */
export const wordCount = (count) => ngettext("%(count)s word", "%(count)s words", count);

/** The first list replaces the library, whose thousands of words would drown it. @param {string} code */
function flip(code) {
  const { lists } = setup.value;
  changeSetup({ lists: String(lists) === LIBRARY ? [code] : toggled(lists, code) });
  if (missingCodes().includes(code)) refresh();
}

/** @param {string} code @param {string} title @param {string} detail @param {...import("../../../kit/js/dom.js").Child} extras */
export function listRow(code, title, detail, ...extras) {
  const box = h("input", {
    type: "checkbox",
    checked: setup.value.lists.includes(code),
    onchange: () => flip(code),
  });
  return h("li.list-row", { key: code }, h("label.row", {}, box, titled(title, detail)), ...extras);
}

/** @param {import("../hub.js").Summary} list @param {...import("../../../kit/js/dom.js").Child} extras */
export function hubListRow(list, ...extras) {
  const details = [
    wordCount(list.word_count),
    _("%(age)s and up", { age: ageLabel(list.min_age) }),
    uncheckedLabel(list),
    list.language !== language() && new Intl.DisplayNames(language(), { type: "language" }).of(list.language),
    !list.starter && list.author,
  ];
  const tiers = list.tier_counts.map((share, index) =>
    h("i", { class: `tier-${index + 1}`, vars: { share } }),
  );
  return listRow(
    list.code,
    list.title,
    details.filter(Boolean).join(" · "),
    h("span.tier-bar", {}, tiers),
    ...extras,
  );
}
