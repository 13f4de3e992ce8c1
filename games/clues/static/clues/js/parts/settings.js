/** The settings that one phone and a room have in common. */

import { hint, segments, stepper } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _, ngettext } from "/static/kit/js/i18n.js";

/** @typedef {{count: number, answering: "type" | "pick", order: import("../ladder.js").Order}} QuizSettings */

/** @template {string} T @param {string} title @param {Record<T, string>} labels @param {T} chosen @param {(name: T) => unknown} set */
export const oneOf = (title, labels, chosen, set) => [
  h("h3", title),
  segments(labels, chosen, set, { "aria-label": title }),
];

/** @param {QuizSettings} settings @param {(changes: Partial<QuizSettings>) => unknown} change */
export function quizControls({ count, answering, order }, change) {
  const ways = { type: _("Type it"), pick: _("Pick from four") };
  const orders = { meaning: _("Meaning first"), letters: _("Letters first") };
  return [
    stepper(_("Words in a quiz"), count, [5, 50], (value) => change({ count: value }), { by: 5 }),
    ...oneOf(_("Answering"), ways, answering, (name) => change({ answering: name })),
    ...oneOf(_("Order of clues"), orders, order, (name) => change({ order: name })),
  ];
}

/** What the chosen words lack. @param {number} total @param {number} hinted @param {QuizSettings} settings */
export function shortfalls(total, hinted, { count, answering }) {
  const lines = [
    total > hinted &&
      ngettext(
        "%(count)s word has no hint, so its letters come jumbled instead.",
        "%(count)s words have no hint, so their letters come jumbled instead.",
        total - hinted,
      ),
    total > 0 &&
      total < count &&
      ngettext(
        "Only %(count)s word fits, so the quiz will be shorter.",
        "Only %(count)s words fit, so the quiz will be shorter.",
        total,
      ),
    total > 0 && total < 4 && answering === "pick" && _("There are too few words to pick from four."),
  ];
  return lines.map((line) => line && hint(line));
}
