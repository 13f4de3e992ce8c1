/** The settings that one phone and rooms share, and the help. */

import { choice, hint, notice, panel, quiet, stepper, titled, toggle } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _, ngettext } from "/static/kit/js/i18n.js";
import { clockTime, numberedSteps, picture, rulesLink } from "/static/kit/js/pieces.js";
import { sheet } from "/static/kit/js/sheet.js";
import { openPaste } from "/static/supply/js/picker/paste.js";
import { FEWEST_FOR_A_SPY, FEWEST_FOR_TWO_LIARS, FEWEST_ROLES } from "../rules.js";
import { samplePlaces } from "./places.js";

/** @typedef {import("../rules.js").Mode} Mode */
/** @typedef {{laps: number, turn_seconds: number, vote_seconds: number}} Pace */
/** @typedef {{mode: Mode, two_liars: boolean, spy: boolean, pace: Pace}} Options */
/** @typedef {(changes: Partial<Options>) => unknown} Change */

/** @type {Mode[]} */
const MODES = ["classic", "decoy", "roles"];
const PACE_LIMITS = { laps: [1, 3], turn_seconds: [10, 120], vote_seconds: [30, 600] };

export const modeTexts = () => ({
  classic: { name: _("Classic"), how: _("The liar sees only the category, and has to bluff.") },
  decoy: {
    name: _("Decoy"),
    how: _("The liar gets a similar word, and does not know that they are the liar."),
  },
  roles: { name: _("Roles"), how: _("The word is a place, and everyone but the liar has a role there.") },
});

/** @param {Options} options @param {number} players @param {Change} change @param {Child} shortfall */
export function optionsPanel({ mode, two_liars, spy }, players, change, shortfall) {
  const texts = modeTexts();
  const tiles = MODES.map((each) =>
    choice([picture(each), texts[each].name], each === mode, () => change({ mode: each })),
  );
  /** @param {number} count @param {string} detail */
  const from = (count, detail) =>
    players < count ? _("Only with %(count)s or more players", { count }) : detail;
  return panel(_("Way to play"), [
    h("div.segments.modes", tiles),
    hint(texts[mode].how),
    shortfall,
    toggle(_("A spy"), from(FEWEST_FOR_A_SPY, _("Knows the word, and wins with the liar")), spy, () =>
      change({ spy: !spy }),
    ),
    toggle(_("Two liars"), from(FEWEST_FOR_TWO_LIARS, _("Neither knows the other")), two_liars, () =>
      change({ two_liars: !two_liars }),
    ),
  ]);
}

/**
 * What the words lack for this mode.
 * @param {Mode} mode @param {Record<string, number>} lacking @param {number} total
 * @param {import("/static/supply/js/picker/lists.js").Picker} picker
 */
export function shortfall(mode, { category, decoy, roles }, total, picker) {
  if (mode === "roles" && total > 0 && roles === total) {
    const line = _(
      "None of these words has roles, so rounds will be classic. A place needs %(count)s or more, as its related words.",
      { count: FEWEST_ROLES },
    );
    return notice(
      h("p", line),
      quiet(_("Try our places"), () => openPaste(picker, samplePlaces())),
    );
  }
  const lines = [
    category > 0 &&
      ngettext(
        "%(count)s word has no category to show, which is harder on the liar.",
        "%(count)s words have no category to show, which is harder on the liar.",
        category,
      ),
    mode === "decoy" &&
      decoy > 0 &&
      ngettext(
        "%(count)s word has no decoy, so another word of its category stands in.",
        "%(count)s words have no decoy, so another word of their category stands in.",
        decoy,
      ),
    mode === "roles" &&
      roles > 0 &&
      ngettext(
        "%(count)s word has no roles. It comes last, and is played without.",
        "%(count)s words have no roles. They come last, and are played without.",
        roles,
      ),
  ].filter(Boolean);
  return lines.length > 0 && hint(lines.join(" "));
}

/** @param {Pace} pace @param {Change} change */
export function paceRows(pace, change) {
  /** @param {string} label @param {keyof Pace} name @param {Parameters<typeof stepper>[4]} [options] */
  const row = (label, name, options) =>
    stepper(
      label,
      pace[name],
      PACE_LIMITS[name],
      (value) => change({ pace: { ...pace, [name]: value } }),
      options,
    );
  return [
    row(_("Turns each"), "laps"),
    row(_("Time to describe"), "turn_seconds", { by: 10, show: clockTime }),
    row(_("Time to talk and vote"), "vote_seconds", { by: 30, show: clockTime }),
  ];
}

/** @param {Record<string, any>} [link] the props of the link to the rules */
export const helpSheet = (link) =>
  sheet(_("How to play"), [
    numberedSteps([
      _("Look at your card in secret. Everyone has the same word, except the liar."),
      _("In turn, describe the word in one sentence: clear enough for friends, too vague for the liar."),
      _("Talk it over, then vote. A tie gets one run-off."),
      _(
        "A liar who escapes the vote, or is caught but guesses the word, scores 2. Otherwise the honest score 1.",
      ),
    ]),
    h(
      "ul",
      MODES.map((mode) =>
        h("li.row", picture(mode, "sign"), titled(modeTexts()[mode].name, modeTexts()[mode].how)),
      ),
      h("li.row", picture("spy", "sign"), titled(_("A spy"), _("Knows the word, and wins with the liar"))),
    ),
    rulesLink(link),
  ]);
