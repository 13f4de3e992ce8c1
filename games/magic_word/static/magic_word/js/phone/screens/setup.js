import {
  button,
  choice,
  hint,
  iconButton,
  notice,
  opener,
  primary,
  quiet,
  stepper,
  titled,
} from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { icon } from "/static/kit/js/icons.js";
import { namesOpener } from "/static/kit/js/names.js";
import { setupLayout } from "/static/kit/js/screen.js";
import { openSheet } from "/static/kit/js/sheet.js";
import { storage } from "/static/kit/js/storage.js";
import { chosenVoice } from "/static/kit/js/voice.js";
import { sleepWarning } from "/static/kit/js/wake.js";
import { homeLink } from "/static/offline/js/run.js";
import { phoneAgePicker, phoneWordsPanel, shortfallNotice } from "/static/supply/js/phone/panel.js";
import { wordsAreComing } from "/static/supply/js/phone/shortage.js";
import { rolesPanel } from "../../parts/cards.js";
import { timesOpener } from "../../parts/times.js";
import { book } from "../../rulebook.js";
import { problemOf } from "../../setup.js";
import { left, returnToRound } from "../game/flow.js";
import { cleared, evening, resetScore, undoReset } from "../game/score.js";
import { changeSetup, setup } from "../game/settings.js";
import { shareSheet } from "../sheets/share.js";
import { soundSheet } from "../sheets/sound.js";
import { requestStart } from "../sheets/start.js";
import { helpSheet } from "./frame.js";
import { teamScore } from "./result.js";

export function setupScreen() {
  const problem = problemOf(setup.value);
  const waiting = wordsAreComing();
  const tools = iconButton("help", _("Help"), () => openSheet(helpSheet));
  const back = left.round && button(_("Back to the last round"), returnToRound);
  const first = h("div", back, tablePanel(), phoneWordsPanel(null));
  const second = h("div", rolesPanel(setup.value, changeSetup), morePanel());
  return setupLayout(
    {
      key: "setup",
      back: homeLink(),
      tools,
      line: _("One word saves the village. The wolves already know it."),
    },
    h("div.columns", first, second),
    h(
      "div.actions",
      !waiting && shortfallNotice(),
      problem && h("p.problem", { role: "alert" }, book().problems[problem]),
      primary(waiting ? _("Fetching words…") : _("Start"), requestStart, {
        "aria-busy": waiting,
        disabled: waiting || problem !== null,
      }),
    ),
  );
}

function tablePanel() {
  const { mode, players } = setup.value;
  /** @param {import("/static/kit/js/icons.js").IconName} name @param {string} title @param {string} detail */
  const way = (name, title, detail) =>
    choice([icon(name), titled(title, detail)], (name === "cards") === (mode === "cards"), () =>
      changeSetup({ mode: name }),
    );
  return h(
    "section.panel",
    { "aria-label": _("Your table") },
    h(
      "div.ways",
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
    phoneAgePicker(),
    namesOpener(players),
    sleepWarning(),
  );
}

function morePanel() {
  const { mode } = setup.value;
  const voice = mode === "silent" ? _("Silent night") : (chosenVoice()?.name ?? _("No voice found"));
  return h(
    "section.panel",
    { "aria-label": _("Settings") },
    timesOpener(() => setup.value, changeSetup),
    opener("sound", _("Voice and sound"), voice, () => openSheet(soundSheet)),
    opener("share", _("Share this set-up"), _("One link for every table"), () => openSheet(shareSheet)),
    evening().length > 0 &&
      h("div.row", titled(_("This evening"), teamScore()), quiet(_("Reset score"), resetScore)),
    cleared.results.length > 0 &&
      !evening().length &&
      h("div.row", titled(_("The score was reset")), quiet(_("Bring it back"), undoReset)),
    storage.failed &&
      notice(_("This browser is not letting the page save. You can play, but a reload will lose the round.")),
  );
}
