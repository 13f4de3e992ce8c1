/** The lobby's settings. */

import { dotted, hint, panel, titled, toggle } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { configure, settings } from "/static/rooms/js/settings.js";
import { isHost, playerCount, room } from "/static/rooms/js/state.js";
import { adultListsNotice, listTitles, roomWordsPanel, wordsProblem } from "/static/rooms/js/words.js";
import { ageLabel, tierName } from "/static/supply/js/picker/controls.js";
import { roleStrip, rolesPanel } from "../parts/cards.js";
import { timesLine, timesOpener } from "../parts/times.js";
import { book } from "../rulebook.js";
import { mixOf, problemOf } from "../setup.js";

/** @returns {import("../setup.js").Table} */
export function chosenTable() {
  const { wolves, roles, numbers, warnings } = settings();
  return { wolves, roles, numbers, warnings, players: Math.max(room().players[0], playerCount()) };
}

export const startProblem = () => wordsProblem() ?? book().problems[problemOf(chosenTable()) ?? ""] ?? null;

export const settingsPanels = () =>
  isHost() ? [roomWordsPanel(), rolesPanel(chosenTable(), configure), dayPanel()] : [summary()];

function dayPanel() {
  const { recap } = settings();
  const flip = () => configure({ recap: !recap });
  return h(
    "section.panel",
    { "aria-label": _("Settings") },
    timesOpener(chosenTable, configure),
    toggle(_("Keep answers on show"), _("By the rules, answered questions fade"), recap, flip),
  );
}

function summary() {
  const { tiers, age } = settings();
  return panel(_("Tonight's game"), [
    roleStrip(mixOf(chosenTable())),
    titled(listTitles(), dotted([...tiers.map(tierName), age && ageLabel(age)])),
    hint(timesLine(chosenTable())),
    adultListsNotice(),
  ]);
}
