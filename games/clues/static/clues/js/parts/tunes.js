import { chime } from "/static/kit/js/sound.js";

// biome-ignore format: one tune a line
const TUNES = {
  clue: [[587, 0, 0.15], [880, 0.08, 0.3]],
  right: [[659, 0, 0.2], [831, 0.08, 0.2], [988, 0.16, 0.2], [1319, 0.24, 0.7]],
  wrong: [[330, 0, 0.25], [262, 0.16, 0.5, 247]],
  finish: [[494, 0, 0.2], [494, 0.14, 0.2], [659, 0.28, 0.5], [831, 0.56, 0.3], [988, 0.72, 1.4], [659, 0.72, 1.4]],
};

/** @param {keyof typeof TUNES} name */
export const tune = (name) => chime(TUNES[name]);
