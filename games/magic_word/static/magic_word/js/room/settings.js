/** The lobby's settings. Table mode's controls are used as they are, bound to the room instead of the phone. */

import { h, redraw } from "../../../kit/js/dom.js";
import { _, book, ngettext } from "../../../kit/js/i18n.js";
import {
  ageLabel,
  agePicker,
  clockTime,
  hint,
  notice,
  opener,
  roleCard,
  tierName,
  tierPicker,
  titled,
  toggle,
} from "../../../kit/js/parts.js";
import { send } from "../../../rooms/js/connection.js";
import { showSheet } from "../../../rooms/js/parts.js";
import { here, isHost, playerCount, room } from "../../../rooms/js/state.js";
import { leftOutNotices } from "../../../rooms/js/vouching.js";
import { count, mixProblem } from "../phone/game/rules.js";
import { ADULT_AGE, changeSetup, DEFAULT_SETUP, LIBRARY, mixOf, setup } from "../phone/game/settings.js";
import { rolesPanel } from "../phone/screens/setup-roles.js";
import { timesSheet } from "../phone/sheets/options.js";
import { openLists } from "./lists.js";

/** @typedef {import("../phone/game/settings.js").Setup} Setup */

const SHARED = /** @type {const} */ ([
  "wolves",
  "roles",
  "tiers",
  "lists",
  "age",
  "everyWord",
  "numbers",
  "warnings",
]);

/** Changes on their way to the server, so that quick taps build on each other. @type {Partial<Setup>[]} */
let pending = [];

Object.defineProperty(setup, "value", {
  get() {
    const { settings, players } = room();
    const table = { players: Math.max(players[0], playerCount()), everyWord: settings.every_word };
    return Object.assign({ ...DEFAULT_SETUP, ...settings, ...table }, ...pending);
  },
  set() {},
});

setup.set = async (next) => {
  const names = SHARED.filter((name) => JSON.stringify(next[name]) !== JSON.stringify(setup.value[name]));
  const changes = Object.fromEntries(names.map((name) => [name, next[name]]));
  const { everyWord, ...rest } = changes;
  pending.push(changes);
  await send("configure", { settings: { ...rest, every_word: everyWord } });
  pending = pending.filter((each) => each !== changes);
  redraw();
};

export const chosenMix = () => mixOf(setup.value);
const problem = () => mixProblem(setup.value.players, chosenMix());

export function startProblem() {
  const { word_count, unchecked_count } = room().settings;
  if (!word_count && unchecked_count)
    return _("No checked words fit. Review the unchecked ones, or add a list.");
  if (!word_count) return _("No words fit these settings. Add a list or a level.");
  return book().problems[problem() ?? ""] ?? null;
}

export const settingsPanels = () =>
  isHost() ? [wordsPanel(), rolesPanel(problem()), dayPanel()] : [summary()];

/** @returns {{title: string, min_age: number, short: boolean}[]} */
const namedLists = () => Object.values(room().settings.named);

const keepsAdultsOut = () => (setup.value.age ?? ADULT_AGE) < ADULT_AGE;

function listTitles() {
  const { lists, language } = room().settings;
  const library = lists.includes(LIBRARY) ? [`${_("The whole library")} (${here.languages[language]})`] : [];
  // The title of a list that the room's age keeps out may not suit the room either.
  const shown = namedLists().filter(({ min_age }) => isHost() || min_age < ADULT_AGE || !keepsAdultsOut());
  return [...library, ...shown.map(({ title }) => title)].join(", ");
}

function times() {
  const { day_seconds, vote_seconds, hunt_seconds } = setup.value.numbers;
  const [day, vote, hunt] = [day_seconds, vote_seconds, hunt_seconds].map(clockTime);
  return _("Day %(day)s · vote %(vote)s · hunt %(hunt)s", { day, vote, hunt });
}

function adultNotice() {
  const adult = namedLists().filter((list) => list.min_age >= ADULT_AGE);
  const lists = adult.map(({ title }) => title).join(", ");
  if (!lists || (keepsAdultsOut() && !isHost())) return false;
  return notice(
    keepsAdultsOut()
      ? _("Left out, because it is for adults: %(lists)s", { lists })
      : _("For adults only: %(lists)s", { lists }),
  );
}

function wordsPanel() {
  const { age, everyWord } = setup.value;
  const hasShortList = namedLists().some(({ short }) => short);
  const words = ngettext("%(count)s word", "%(count)s words", room().settings.word_count);
  return h(
    "section.panel",
    {},
    h("h2", {}, _("Words"), h("small", { role: "status" }, words)),
    tierPicker(),
    opener("book", _("Word lists"), listTitles(), openLists),
    agePicker(age, (years) => changeSetup({ age: years })),
    hasShortList &&
      toggle(
        _("Play every word"),
        _("Ignore level and age in your own short lists, except for unsuitable words."),
        everyWord,
        () => changeSetup({ everyWord: !everyWord }),
      ),
    leftOutNotices(hasShortList && !everyWord),
    adultNotice(),
  );
}

function dayPanel() {
  const { recap } = room().settings;
  return h(
    "section.panel",
    { "aria-label": _("Settings") },
    opener("clock", _("Times and tokens"), times(), () => showSheet(timesSheet)),
    toggle(_("Keep answers on show"), _("By the rules, answered questions fade"), recap, () =>
      send("configure", { settings: { recap: !recap } }),
    ),
  );
}

/** @param {string[]} mix */
export function roleStrip(mix) {
  /** @param {string} role */
  const card = (role) =>
    h("li", {}, roleCard(role, count(mix, role) > 1 && h("span.badge", {}, `×${count(mix, role)}`)));
  return h("ul.role-strip", {}, [...new Set(mix)].map(card));
}

function summary() {
  const { tiers, age } = setup.value;
  return h(
    "section.panel",
    {},
    h("h2", {}, _("Tonight's game")),
    roleStrip(chosenMix()),
    titled(listTitles(), [...tiers.map(tierName), age && ageLabel(age)].filter(Boolean).join(" · ")),
    hint(times()),
    adultNotice(),
  );
}
