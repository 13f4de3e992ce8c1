/** The narrator. Speech may be missing, fail or never finish, so nothing waits for it without a time-out. */

import { device } from "./device.js";
import { redraw } from "./dom.js";
import { language, wording } from "./i18n.js";

const START_TIMEOUT_MS = 4000;

const synthesis = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
/** Held also because Chrome drops the events of an utterance that nothing refers to. @type {SpeechSynthesisUtterance | null} */
let speaking = null;
let watchdog = 0;

/** What became of the last line. */
export const narrator = { outcome: /** @type {"" | "heard" | "stalled"} */ ("") };

if (synthesis) {
  synthesis.onvoiceschanged = redraw;
  // The first call only starts the loading.
  synthesis.getVoices();
}

/** The usable voices for the page's language, those that need no network first. */
export function voices() {
  return (synthesis?.getVoices() ?? [])
    .filter((voice) => voice.lang.split(/[-_]/)[0] === language() && (voice.localService || navigator.onLine))
    .sort((a, b) => Number(b.localService) - Number(a.localService) || Number(b.default) - Number(a.default));
}

export const chosenVoice = () =>
  voices().find(({ voiceURI }) => voiceURI === device.value.voices[language()]) ?? voices().at(0);

/** Seconds in which a slow voice, or a person reading the screen aloud, gets through a line. @param {string} line */
export const speechTimeout = (line) => 2 + line.length * wording().secondsALetter;

/** @param {string} line @param {() => void} [onSpoken] not called if the line is cut short or never spoken */
export function say(line, onSpoken) {
  hush();
  const voice = chosenVoice();
  if (!synthesis || !voice) return;
  const utterance = new SpeechSynthesisUtterance(line);
  Object.assign(utterance, { voice, lang: voice.lang, volume: device.value.voiceVolume, rate: 0.95 });
  /** @param {"heard" | "stalled"} outcome */
  const report = (outcome) => {
    if (speaking !== utterance) return;
    clearTimeout(watchdog);
    narrator.outcome = outcome;
    redraw();
  };
  utterance.onstart = () => report("heard");
  utterance.onerror = () => report("stalled");
  utterance.onend = () => speaking === utterance && onSpoken?.();
  watchdog = setTimeout(() => report("stalled"), START_TIMEOUT_MS);
  speaking = utterance;
  synthesis.speak(utterance);
}

export function hush() {
  speaking = null;
  if (synthesis?.speaking || synthesis?.pending) synthesis.cancel();
}
