/** The unchecked words that this device's host has vouched for, in any game. No link or list can add to them. */

import { vouchingKey } from "/static/client/selection.js";
import { memo } from "/static/kit/js/memo.js";
import { Stored } from "/static/kit/js/storage.js";

const stored = new Stored("vouched", /** @type {string[]} */ ([]));

export const vouched = memo(
  () => [stored.value],
  () => new Set(stored.value),
);

/** @param {string} text */
export const isVouched = (text) => vouched().has(vouchingKey(text));

/** @param {string[]} texts @param {boolean} on */
export function setVouched(texts, on) {
  const keys = new Set(texts.map(vouchingKey));
  stored.set([...stored.value.filter((key) => !keys.has(key)), ...(on ? keys : [])]);
}
