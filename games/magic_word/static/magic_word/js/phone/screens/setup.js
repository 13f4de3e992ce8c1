import { h } from "../../../../kit/js/dom.js";
import { _, book, language, setLanguage } from "../../../../kit/js/i18n.js";
import { icon } from "../../../../kit/js/icons.js";
import { page } from "../../../../kit/js/page.js";
import {
  agePicker,
  button,
  choice,
  clockTime,
  hint,
  iconButton,
  notice,
  opener,
  picture,
  primary,
  stepper,
  titled,
} from "../../../../kit/js/parts.js";
import { openSheet } from "../../../../kit/js/sheet.js";
import { storage } from "../../../../kit/js/storage.js";
import { chosenVoice } from "../../../../kit/js/voice.js";
import { evening, resetScore } from "../game/score.js";
import { changeSetup, device, setup } from "../game/settings.js";
import { helpSheet } from "../sheets/help.js";
import { namesSheet, timesSheet } from "../sheets/options.js";
import { shareSheet } from "../sheets/share.js";
import { soundSheet } from "../sheets/sound.js";
import { requestStart, setupProblem, wordsAreComing } from "../sheets/start.js";
import { sleepWarning } from "./frame.js";
import { teamScore } from "./result.js";
import { rolesPanel } from "./setup-roles.js";
import { linkAgeNotice, wordsPanel } from "./setup-words.js";

export function setupScreen() {
  const problem = setupProblem();
  const waiting = wordsAreComing();
  return h(
    "div.setup",
    { key: "setup", "data-screen": "setup" },
    hero(),
    h(
      "div.columns",
      {},
      h("div", {}, tablePanel(), wordsPanel()),
      h("div", {}, rolesPanel(problem), morePanel()),
    ),
    h(
      "div.actions",
      {},
      problem && h("p.problem", { role: "alert" }, book().problems[problem]),
      primary(waiting ? _("Fetching words…") : _("Start"), requestStart, {
        "aria-busy": waiting,
        disabled: waiting || problem !== null,
      }),
    ),
  );
}

function hero() {
  const others = Object.entries(page.languages).filter(([code]) => code !== language());
  return h(
    "header.hero",
    {},
    h(
      "nav",
      {},
      navigator.onLine && h("a.btn.quiet", { href: page.urls.home }, icon("back"), "WordHub"),
      others.map(([code, { name }]) => button(name, () => setLanguage(code), { class: "quiet", lang: code })),
      iconButton("help", _("Help"), () => openSheet(helpSheet)),
    ),
    picture("moon"),
    h("h1", { tabindex: -1 }, _("Magic Word")),
    h("p", {}, _("One word saves the village. The wolves already know it.")),
  );
}

function tablePanel() {
  const { mode, players } = setup.value;
  const names = device.value.names.slice(0, players).filter((name) => name?.trim());
  /** @param {import("../../../../kit/js/icons.js").IconName} name @param {string} title @param {string} detail */
  const way = (name, title, detail) =>
    choice([icon(name), titled(title, detail)], (name === "cards") === (mode === "cards"), () =>
      changeSetup({ mode: name }),
    );
  return h(
    "section.panel",
    { "aria-label": _("Your table") },
    h(
      "div.ways",
      {},
      way("phone", _("Just this phone"), _("It deals and counts tokens")),
      way("cards", _("With cards"), _("It narrates and keeps time")),
    ),
    mode === "cards" &&
      hint(
        _(
          "Deal the role cards before you start. The Mayor shows theirs and takes the spare as a secret role.",
        ),
      ),
    mode === "silent" && hint(_("Silent night is on: the phone is passed round instead of narrating.")),
    stepper(_("Players"), players, book().limits.players, (value) =>
      changeSetup({ players: value, wolves: null }),
    ),
    agePicker(setup.value.age, (age) => changeSetup({ age })),
    linkAgeNotice(),
    opener("people", _("Names"), names.join(", ") || _("Optional, in seating order"), () =>
      openSheet(namesSheet),
    ),
    sleepWarning(),
  );
}

function morePanel() {
  const { numbers, mode } = setup.value;
  const times = _("Day %(day)s · vote %(vote)s · hunt %(hunt)s", {
    day: clockTime(numbers.day_seconds),
    vote: clockTime(numbers.vote_seconds),
    hunt: clockTime(numbers.hunt_seconds),
  });
  const voice = mode === "silent" ? _("Silent night") : (chosenVoice()?.name ?? _("No voice found"));
  return h(
    "section.panel",
    { "aria-label": _("Settings") },
    opener("clock", _("Times and tokens"), times, () => openSheet(timesSheet)),
    opener("sound", _("Voice and sound"), voice, () => openSheet(soundSheet)),
    opener("share", _("Share this set-up"), _("One link for every table"), () => openSheet(shareSheet)),
    evening().length > 0 &&
      h(
        "div.row",
        {},
        titled(_("This evening"), teamScore()),
        button(_("Reset score"), resetScore, { class: "quiet" }),
      ),
    storage.failed &&
      notice(_("This browser is not letting the page save. You can play, but a reload will lose the round.")),
  );
}
