/** The lobby's settings. */

import { hint, opener, panel, toggle } from "/static/kit/js/controls.js";
import { _ } from "/static/kit/js/i18n.js";
import { openSheet } from "/static/kit/js/sheet.js";
import { configure, settings } from "/static/rooms/js/settings.js";
import { isHost, room } from "/static/rooms/js/state.js";
import { adultListsNotice, roomWordsPanel } from "/static/rooms/js/words.js";
import { helpSheet } from "../parts/help.js";
import { oneOf, quizControls, shortfalls } from "../parts/settings.js";

const PACES = [0, 7, 12, 20];

function hostPanels() {
  const { teaching, given_names, seconds, count, answering, order } = settings();
  const { word_count, field_counts } = room().settings;
  const quiz = { count, answering, order };
  const paces = Object.fromEntries(
    PACES.map((count) => [count, count ? _("%(count)s s", { count }) : _("No clock")]),
  );
  return [
    roomWordsPanel(),
    panel(_("The quiz"), [
      quizControls(quiz, configure),
      oneOf(_("Time for each clue"), paces, String(seconds), (count) =>
        configure({ seconds: Number(count) }),
      ),
      !seconds && hint(_("The next clue comes when you say, or when everyone has guessed.")),
      shortfalls(word_count, field_counts.hint, quiz),
      toggle(_("Give out nicknames"), _("Such as Brave Otter, in place of typed ones"), given_names, () =>
        configure({ given_names: !given_names }),
      ),
      toggle(_("I am playing too"), _("Leave this off to run the quiz for a class"), !teaching, () =>
        configure({ teaching: !teaching }),
      ),
    ]),
  ];
}

const guestPanel = () =>
  panel(_("The quiz"), [
    hint(_("The fewer clues you need, the more you score.")),
    adultListsNotice(),
    opener("help", _("New to the game?"), _("Learn it in a minute"), () => openSheet(helpSheet)),
  ]);

export const settingsPanels = () => (isHost() ? hostPanels() : [guestPanel()]);
