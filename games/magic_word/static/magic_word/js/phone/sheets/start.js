/** What may stand between the Start tap and a round: too few words, or no narrator. */

import { _, language, ngettext } from "../../../../kit/js/i18n.js";
import { ageLabel, button, hint, notice, primary, sheet, tierPicker } from "../../../../kit/js/parts.js";
import { closeSheet, openSheet } from "../../../../kit/js/sheet.js";
import { chosenVoice } from "../../../../kit/js/voice.js";
import { grading } from "../../../../supply/js/pasted.js";
import {
  forgetPool,
  fresh,
  freshTotal,
  libraryLists,
  namedLists,
  playable,
} from "../../../../supply/js/pool.js";
import { listsSheet } from "../../../../supply/js/sheets/lists.js";
import { missingCodes, refresh, sync } from "../../../../supply/js/sync.js";
import { backToStart, startRound } from "../game/flow.js";
import { mixProblem } from "../game/rules.js";
import { changeSetup, LIBRARY, mixOf, setup, TIERS } from "../game/settings.js";
import { freshCount, listNotices } from "../screens/setup-words.js";
import { noVoiceAdvice } from "./sound.js";

let readsAloud = false;

const lacksLists = () =>
  missingCodes().length > 0 || (setup.value.lists.includes(LIBRARY) && !libraryLists().length);

export const wordsAreComing = () =>
  (sync.pending > 0 && lacksLists()) ||
  (grading.pending > 0 && namedLists(setup.value).some(({ gradedAt, text }) => text && !gradedAt));

export const setupProblem = () => mixProblem(setup.value.players, mixOf(setup.value));

export function requestStart() {
  // A link or another tab may have changed the set-up since the last round began.
  if (setupProblem() || wordsAreComing()) {
    closeSheet();
    backToStart();
  } else if (freshTotal() < setup.value.numbers.offer) openSheet(poolSheet);
  else startWithNarrator();
}

function startWithNarrator() {
  if (setup.value.mode !== "silent" && !chosenVoice() && !readsAloud) return openSheet(noVoiceSheet);
  closeSheet();
  // A sync may have emptied the pool while a sheet was open.
  if (freshTotal()) startRound();
  else openSheet(poolSheet);
}

function noVoiceSheet() {
  const silently = () => {
    changeSetup({ mode: "silent" });
    startWithNarrator();
  };
  const readAloud = () => {
    readsAloud = true;
    startWithNarrator();
  };
  return sheet(
    _("No voice found"),
    [
      noVoiceAdvice(),
      hint(
        _(
          "A silent night needs no voice and no cards: the phone deals, and each player takes one private look.",
        ),
      ),
    ],
    [primary(_("Play a silent night"), silently), button(_("Someone will read the lines aloud"), readAloud)],
  );
}

/** Every way to widen the pool leaves the age as it is. */
function poolSheet() {
  const chosen = setup.value;
  const left = fresh(chosen).length;
  /** @param {Partial<typeof chosen>} changes @param {string} label */
  const widen = (changes, label) => {
    const gain = fresh({ ...chosen, ...changes }).length - left;
    return gain > 0 && button(`${label} (+${gain.toLocaleString(language())})`, () => changeSetup(changes));
  };
  const enough = left >= chosen.numbers.offer;
  if (!left && lacksLists()) {
    return sheet(
      _("No words on this phone yet"),
      [hint(_("Connect once to fetch them, or paste a list of your own."))],
      [primary(_("Try again"), refresh), button(_("Word lists"), () => openSheet(listsSheet))],
    );
  }
  return sheet(
    enough ? _("Ready to play") : _("Running out of words"),
    [
      notice(
        playable(chosen).length
          ? ngettext(
              "%(count)s word here has not come up yet.",
              "%(count)s words here have not come up yet.",
              left,
            )
          : _("No words fit these settings. Add a list or a level."),
      ),
      listNotices(),
      !enough && [
        widen({ tiers: TIERS }, _("Add the other levels")),
        widen({ everyWord: true }, _("Play every word")),
        widen({ lists: [...chosen.lists, LIBRARY] }, _("Add the whole library")),
        playable(chosen).length > left && button(_("Let earlier words come up again"), forgetPool),
        button(_("Choose other lists"), () => openSheet(listsSheet)),
      ],
      chosen.age !== null && hint(_("The age limit stays as it is: %(age)s.", { age: ageLabel(chosen.age) })),
    ],
    primary(enough ? _("Start") : _("Play with what is left"), startWithNarrator, { disabled: !left }),
  );
}

export const levelSheet = () =>
  sheet(
    _("Level"),
    [tierPicker(), hint(freshCount()), listNotices()],
    primary(_("Play again"), requestStart),
  );
