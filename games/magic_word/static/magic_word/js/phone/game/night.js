/** Runs the night's script. Only the clock and the narrator move it on: no tap does, so its pace says nothing. */

import { say, speechTimeout } from "/static/kit/js/voice.js";
import { script } from "../../rules.js";
import { mixOf } from "../../setup.js";
import { beginDay } from "./day.js";
import { makeOffer, settleWord } from "./offer.js";
import { change, inSeconds, round, saved } from "./round.js";

/** Long enough to close one's eyes before the screen changes. */
const BREATH_SECONDS = 2;

const steps = () => script(mixOf(round().setup), round().setup.mode === "cards");

export const currentStep = () => steps()[round().step];

/** How long the current step lasts once its line is spoken. */
export function holdSeconds() {
  const { beats, id } = currentStep();
  if (id === "dusk") return 2 * BREATH_SECONDS;
  return beats * round().setup.numbers.step_seconds || (id === "dawn" ? 0 : BREATH_SECONDS);
}

export const beginNight = () => enter(0);

/** Eyes may have opened meanwhile, so night falls again, and the role whose turn it was is called afresh. */
export function resumeNight() {
  const { role } = currentStep();
  const turn = role === null ? round().step : steps().findIndex((step) => step.role === role);
  change({ resumeAt: round().resumeAt ?? (turn || null) });
  enter(0);
}

export function endStep() {
  const { step, resumeAt } = round();
  if (currentStep().id === "mayor_picks") settleWord();
  if (step + 1 === steps().length) return beginDay();
  change({ resumeAt: null });
  enter(resumeAt ?? step + 1);
}

/** @param {number} step */
function enter(step) {
  change({ phase: "night", step });
  const { id, line } = currentStep();
  change({ deadline: inSeconds(speechTimeout(line) + holdSeconds()) });
  if (id === "mayor_picks") makeOffer();
  say(line, () => {
    // A slow voice may finish the last line after the day has begun.
    if (saved.value?.phase === "night")
      change({ deadline: Math.min(round().deadline, inSeconds(holdSeconds())) });
  });
}
