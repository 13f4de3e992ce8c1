import { hint, iconButton, panel, primary, titled, toggle } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _, ngettext, wording } from "/static/kit/js/i18n.js";
import { icon } from "/static/kit/js/icons.js";
import { setupLayout } from "/static/kit/js/screen.js";
import { openSheet } from "/static/kit/js/sheet.js";
import { chosenVoice } from "/static/kit/js/voice.js";
import { homeLink } from "/static/offline/js/run.js";
import { LIBRARY } from "/static/supply/js/choice.js";
import { CODE } from "/static/supply/js/hub.js";
import { phoneWordsPanel, shortfallNotice } from "/static/supply/js/phone/panel.js";
import { lackingCounts } from "/static/supply/js/phone/pool.js";
import { wordsAreComing } from "/static/supply/js/phone/shortage.js";
import { helpSheet } from "../parts/help.js";
import { quizControls, shortfalls } from "../parts/settings.js";
import { due, pool } from "./cards.js";
import { startQuiz } from "./flow.js";
import { setup } from "./stored.js";

export function soundSwitches() {
  const { sound, aloud } = setup.value;
  return [
    toggle(_("Sound effects"), "", sound, () => setup.change({ sound: !sound })),
    chosenVoice() && toggle(_("Read the clues aloud"), "", aloud, () => setup.change({ aloud: !aloud })),
  ];
}

function roomLink() {
  const { lists, age, tiers } = setup.value;
  const codes = lists.filter((code) => CODE.test(code) || (code === LIBRARY && lists.length > 1));
  const query = new URLSearchParams({ game: "clues", lists: codes.join(), age: String(age ?? "") });
  query.set("tiers", tiers.join());
  const label = titled(_("Play with a class or friends"), _("Up to 60, each on their own phone"));
  return h(
    "a.panel.row.room-link",
    { href: `${wording().game.rooms}?${query}` },
    icon("people"),
    label,
    icon("next"),
  );
}

export function setupScreen() {
  const [coming, returning] = [wordsAreComing(), due().length];
  const hinted = pool().length - lackingCounts().hint;
  const tools = iconButton("help", _("Help"), () => openSheet(helpSheet));
  const quizPanel = panel(_("The quiz"), [
    quizControls(setup.value, (changes) => setup.change(changes)),
    coming ? [] : shortfalls(pool().length, hinted, setup.value),
    soundSwitches(),
  ]);
  return setupLayout(
    { key: "setup", back: homeLink(), tools, line: _("The fewer clues you need, the more you score.") },
    h("div.columns", h("div", phoneWordsPanel(), navigator.onLine && roomLink()), h("div", quizPanel)),
    h(
      "div.actions",
      !coming && shortfallNotice({ repeats: true }),
      returning > 0 &&
        hint(
          ngettext(
            "%(count)s missed word is due to come back.",
            "%(count)s missed words are due to come back.",
            returning,
          ),
        ),
      primary(coming ? _("Fetching words…") : _("Start"), startQuiz, { disabled: coming }),
    ),
  );
}
