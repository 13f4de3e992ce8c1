/**
 * Runs the night's script. No tap hurries it, and it waits only for one that every Mayor must make, so its pace
 * says nothing of the deal.
 */

import { _ } from "/static/kit/js/i18n.js";
import { sample } from "/static/kit/js/random.js";
import { say, speechTimeout } from "/static/kit/js/voice.js";
import { script } from "../../rules.js";
import { mixOf } from "../../setup.js";
import { makeOffer, settleWord } from "./offer.js";
import { change, inSeconds, round, saved, seats, secondsLeft } from "./round.js";

/** Long enough to close one's eyes before the screen changes. */
const BREATH_SECONDS = 2;

const steps = () => script(mixOf(round().setup), round().setup.mode === "cards");

/** @param {string} id */
const placeOf = (id) => steps().findIndex((step) => step.id === id);

/** As the script has it, except where the phone itself must be handled. @returns {import("../../rulebook.js").Step} */
export function currentStep() {
  const step = steps()[round().step];
  if (step.id === "doppelganger" && round().deal) {
    const line = _(
      "Doppelganger, wake up and tap a name on the screen. You are now that player's role, and wake when it is called.",
    );
    return { ...step, line, beats: step.beats + 1 };
  }
  if (step.id === "mayor_role" && round().askingAgain)
    return { ...step, line: _("Mayor, the night is waiting. Open your eyes and tap your secret role.") };
  if (step.id === "dawn")
    return { ...step, line: _("The sun is rising. Everyone, wake up! Mayor, pick up the phone.") };
  return step;
}

/** How long the current step lasts once its line is spoken. */
export function holdSeconds() {
  const { beats, id } = currentStep();
  if (id === "dusk") return 2 * BREATH_SECONDS;
  return beats * round().setup.numbers.step_seconds || (id === "dawn" ? 0 : BREATH_SECONDS);
}

export const beginNight = () => enter(0);

/** Eyes may have opened meanwhile, so night falls again, and the role whose turn it was is called afresh. */
export function resumeNight() {
  const { step, resumeAt, settled } = round();
  const { role } = currentStep();
  const turn = role === null ? step : steps().findIndex((each) => each.role === role);
  change({ resumeAt: resumeAt ?? (turn || null), settled: settled || step > placeOf("mayor_picks") });
  enter(0);
}

export function moveNightOn() {
  const { deal, setup } = round();
  // The step's last beat is for reading the new role. Waiting instead would tell that the Mayor is not the Doppelganger.
  if (deal && currentStep().id === "doppelganger" && secondsLeft() <= setup.numbers.step_seconds) {
    const [copied] = sample(copyable(deal), 1);
    if (copied !== undefined) change({ deal: { ...deal, copied }, copiedByChance: true });
  }
  if (secondsLeft() === 0) endStep();
}

/** The seats that the Doppelganger may still copy. @param {import("../../rules.js").Deal} deal */
export function copyable({ cards, mayor, copied }) {
  const copier = cards.indexOf("doppelganger");
  if (copier < 0 || copier === mayor || copied !== null) return [];
  return seats().filter((seat) => seat !== mayor && seat !== copier);
}

function endStep() {
  const { step, resumeAt, mayorsRole, settled } = round();
  const { id } = currentStep();
  const askingAgain = id === "mayor_role" && !mayorsRole;
  change({ resumeAt: null, askingAgain });
  if (id === "mayor_picks") settleWord();
  if (askingAgain) enter(step);
  else if (id === "dawn") change({ phase: "ready" });
  else if (id === "mayor_wakes" && settled) enter(placeOf("mayor"));
  else enter(resumeAt ?? step + 1);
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
