import {
  bound,
  button,
  iconButton,
  notice,
  primary,
  quiet,
  stepper,
  titled,
  toggle,
} from "/static/kit/js/controls.js";
import { changeDevice, device } from "/static/kit/js/device.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { memo } from "/static/kit/js/memo.js";
import { namesOpener } from "/static/kit/js/names.js";
import { setupLayout } from "/static/kit/js/screen.js";
import { openSheet } from "/static/kit/js/sheet.js";
import { storage } from "/static/kit/js/storage.js";
import { sleepWarning } from "/static/kit/js/wake.js";
import { homeLink } from "/static/offline/js/run.js";
import { phoneAgePicker, phoneWordsPanel, shortfallNotice } from "/static/supply/js/phone/panel.js";
import { phonePicker } from "/static/supply/js/phone/picker.js";
import { lackingCounts, playable } from "/static/supply/js/phone/pool.js";
import { wordsAreComing } from "/static/supply/js/phone/shortage.js";
import { helpSheet, optionsPanel, paceRows, shortfall } from "../parts/options.js";
import { lacking, PLAYERS } from "../rules.js";
import { change, hasScores, resetScores, saved, setup, startRound } from "./flow.js";

/** @param {Partial<import("./flow.js").Setup>} changes */
const changeSetup = (changes) => setup.change(changes);

// The supply counts afresh whenever the words change.
const counts = memo(
  () => [lackingCounts()],
  () => {
    const words = playable(setup.value);
    return { lacking: lacking(words), total: words.length };
  },
);

export function setupScreen() {
  const { players, mode } = setup.value;
  const waiting = wordsAreComing();
  const lacks = !waiting && shortfall(mode, counts().lacking, counts().total, phonePicker);
  return setupLayout(
    {
      key: "setup",
      back: homeLink(),
      tools: iconButton("help", _("Help"), () => openSheet(helpSheet)),
      line: _("Everyone knows the word. One of you is only pretending."),
    },
    h(
      "div.columns",
      h("div", unfinishedRound(), tablePanel(), phoneWordsPanel(null)),
      h("div", optionsPanel(setup.value, players, changeSetup, lacks), morePanel()),
    ),
    h(
      "div.actions",
      !waiting && shortfallNotice(),
      primary(waiting ? _("Fetching words…") : _("Start"), startRound, {
        "aria-busy": waiting,
        disabled: waiting,
      }),
    ),
  );
}

const unfinishedRound = () =>
  saved.value &&
  h(
    "section.panel.with-action",
    titled(_("A round is unfinished")),
    button(_("Resume"), () => change({ aside: false })),
  );

function tablePanel() {
  const { players } = setup.value;
  return h(
    "section.panel",
    { "aria-label": _("Your table") },
    stepper(_("Players"), players, PLAYERS, (count) => changeSetup({ players: count })),
    namesOpener(players),
    phoneAgePicker(),
  );
}

function morePanel() {
  const { pace, secretBallot } = setup.value;
  const volume = bound(String(device.value.voiceVolume), (value) =>
    changeDevice({ voiceVolume: Number(value) }),
  );
  return h(
    "section.panel",
    { "aria-label": _("Settings") },
    paceRows(pace, changeSetup),
    toggle(_("Secret ballot"), _("Pass the phone to vote, instead of pointing"), secretBallot, () =>
      changeSetup({ secretBallot: !secretBallot }),
    ),
    h(
      "label.row",
      titled(_("Sound effects")),
      h("input", { type: "range", min: 0, max: 1, step: 0.1, ...volume }),
    ),
    hasScores() && h("div.row", titled(_("This evening")), quiet(_("Reset score"), resetScores)),
    sleepWarning(),
    storage.failed &&
      notice(_("This browser is not letting the page save. You can play, but a reload will lose the round.")),
  );
}
