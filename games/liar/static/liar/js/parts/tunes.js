/** Sounds follow what the whole table sees, and never a card. */

import { chime } from "/static/kit/js/sound.js";

/** Each note is [hertz, start, length, hertz to glide to]. @type {Record<string, number[][]>} */
// biome-ignore format: one tune a line
const TUNES = {
  look: [[220, 0, 0.2], [262, 0.18, 0.2], [311, 0.36, 0.2], [330, 0.54, 0.7]],
  describe: [[587, 0, 0.15], [784, 0.1, 0.3]],
  time: [[988, 0, 0.3], [988, 0.22, 0.5]],
  vote: [[165, 0, 0.25], [165, 0.2, 0.25], [247, 0.4, 0.9]],
  guess: [[392, 0, 0.25], [370, 0.22, 0.25], [262, 0.44, 1.3], [311, 0.44, 1.3]],
  ruling: [[523, 0, 0.3], [698, 0.14, 0.7]],
  truth: [[392, 0, 0.3], [523, 0.12, 0.3], [659, 0.24, 0.3], [784, 0.36, 1.2], [523, 0.36, 1.2]],
  lie: [[659, 0, 0.15], [622, 0.14, 0.15], [659, 0.28, 0.15], [523, 0.42, 0.2], [330, 0.62, 0.9, 880]],
};

/** @type {string | null} */
let lastMoment = null;

/** Once for each new moment, and not for the one at which the page opened. @param {string} moment @param {string} tune */
export function mark(moment, tune) {
  if (lastMoment !== null && moment !== lastMoment && tune in TUNES) chime(TUNES[tune]);
  lastMoment = moment;
}
