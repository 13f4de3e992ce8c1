import { chime } from "/static/kit/js/sound.js";

// biome-ignore format: one tune a line
const TUNES = {
  count: [[587, 0, 0.18]],
  go: [[880, 0, 0.15], [1175, 0.09, 0.5]],
  got: [[784, 0, 0.15], [1047, 0.07, 0.15], [1568, 0.14, 0.45]],
  pass: [[520, 0, 0.3, 300]],
  foul: [[156, 0, 0.25], [165, 0, 0.25], [156, 0.2, 0.5], [165, 0.2, 0.5]],
  tick: [[1320, 0, 0.05]],
  time: [[466, 0, 0.4], [440, 0.22, 0.4], [415, 0.44, 0.4], [392, 0.66, 1.3, 370], [196, 0.66, 1.3, 185]],
  fanfare: [[523, 0, 0.2], [523, 0.13, 0.2], [523, 0.26, 0.2], [698, 0.4, 0.6], [880, 0.7, 0.3], [1047, 0.88, 1.4], [698, 0.88, 1.4]],
};
/** Whoever has the phone on their forehead cannot see that a nod counted. @type {Record<string, number[]>} */
const BUZZES = { got: [60], pass: [30, 60, 30], foul: [250], time: [500] };

/** @param {keyof typeof TUNES} name */
export function signal(name) {
  chime(TUNES[name]);
  if (name in BUZZES && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZES[name]);
}
