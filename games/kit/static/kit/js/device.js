import { Stored } from "./storage.js";

/** @typedef {{names: string[], voices: Record<string, string>, voiceVolume: number, musicVolume: number}} Device */

export const device = new Stored(
  "device",
  /** @type {Device} */ ({ names: [], voices: {}, voiceVolume: 1, musicVolume: 0.5 }),
);

/** @param {Partial<Device>} changes */
export const changeDevice = (changes) => device.set({ ...device.value, ...changes });
