/** What may stand between the Start tap and a round: too few words, or no narrator. */

import { button, hint, primary } from "/static/kit/js/controls.js";
import { _ } from "/static/kit/js/i18n.js";
import { closeSheet, openSheet, sheet } from "/static/kit/js/sheet.js";
import { chosenVoice } from "/static/kit/js/voice.js";
import { listNotices } from "/static/supply/js/phone/panel.js";
import { phonePicker } from "/static/supply/js/phone/picker.js";
import { freshTotal } from "/static/supply/js/phone/pool.js";
import { shortageSheet, wordsAreComing } from "/static/supply/js/phone/shortage.js";
import { tierPicker } from "/static/supply/js/picker/controls.js";
import { problemOf } from "../../setup.js";
import { backToStart, startRound } from "../game/flow.js";
import { changeSetup, setup } from "../game/settings.js";
import { noVoiceAdvice } from "./sound.js";

let readsAloud = false;

const poolSheet = () => shortageSheet(setup.value.numbers.offer, startWithNarrator);

export function requestStart() {
  // A link or another tab may have changed the set-up since the last round began.
  if (problemOf(setup.value) || wordsAreComing()) {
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

export const levelSheet = () =>
  sheet(
    _("Level"),
    [tierPicker(phonePicker), hint(phonePicker.count()), listNotices()],
    primary(_("Play again"), requestStart),
  );
