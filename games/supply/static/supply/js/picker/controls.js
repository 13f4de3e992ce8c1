/** The controls for level and age, and the panel that holds them. */

import { ADULT_AGE } from "/static/client/selection.js";
import { choice, dropdown, notice, opener, panel, titled, toggle, toggled } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _, wording } from "/static/kit/js/i18n.js";
import { keepsAdultsOut, TIERS, YOUNGEST_AGE } from "../choice.js";

/** @typedef {import("./lists.js").Picker} Picker */

/** @param {number} tier */
export const tierName = (tier) => [_("Easy"), _("Medium"), _("Hard"), _("Fiendish")][tier - 1];

/** Some parents and teachers think in school years. @param {number} age */
export function ageLabel(age) {
  const year = wording().schoolYears[age];
  return _("Age %(age)s", { age }) + (year ? ` (${year})` : "");
}

/** @param {Picker} picker */
export function tierPicker({ chosen, change }) {
  const { tiers } = chosen();
  const choices = TIERS.map((tier) => {
    const flip = () => String(tiers) !== String(tier) && change({ tiers: toggled(tiers, tier).sort() });
    const pips = h("span.pips", { "aria-hidden": true }, "◆".repeat(tier));
    return choice([pips, tierName(tier)], tiers.includes(tier), flip, { class: `tier-${tier}` });
  });
  return h("div.tiers", { role: "group", "aria-label": _("Level") }, choices);
}

/** @param {Picker} picker */
export function agePicker({ chosen, change }) {
  const ages = Array.from({ length: ADULT_AGE - YOUNGEST_AGE }, (_unused, index) => YOUNGEST_AGE + index);
  const options = [
    ["", _("Not set")],
    ...ages.map((age) => [String(age), ageLabel(age)]),
    [String(ADULT_AGE), _("Adults (18+)")],
  ];
  const title = titled(_("Youngest player"), _("Words they know"));
  return dropdown(title, String(chosen().age ?? ""), options, (age) => change({ age: Number(age) || null }));
}

/** @param {{title: string}[]} lists */
export const titlesOf = (lists) => lists.map(({ title }) => title).join(", ");

/** @param {Picker} picker @param {{title: string}[]} short the chosen lists to which it applies */
export function everyWordToggle({ chosen, change }, short) {
  const { everyWord } = chosen();
  const detail = _("Ignore level and age, except for unsuitable words, in: %(lists)s", {
    lists: titlesOf(short),
  });
  return (
    short.length > 0 &&
    toggle(_("Play every word"), detail, everyWord, () => change({ everyWord: !everyWord }))
  );
}

/** @param {{title: string, min_age?: number}[]} named @param {number | null} age */
export function adultNotice(named, age) {
  const lists = titlesOf(named.filter(({ min_age = 0 }) => min_age >= ADULT_AGE));
  if (!lists) return false;
  if (keepsAdultsOut(age)) return notice(_("Left out, because it is for adults: %(lists)s", { lists }));
  return notice(_("For adults only: %(lists)s", { lists }));
}

/** @param {Picker} picker @param {string} titles of the chosen lists @param {() => unknown} open @param {Child[]} rest */
export function wordsPanel(picker, titles, open, rest) {
  const heading = [_("Words"), h("small", { role: "status" }, picker.count())];
  return panel(heading, [tierPicker(picker), opener("book", _("Word lists"), titles, open), ...rest]);
}
