/** The hub, through the client that any other game would use. */

import { HubError } from "/static/client/errors.js";
import { Hub } from "/static/client/hub.js";
import { page } from "/static/kit/js/page.js";

/** @typedef {Omit<import("/static/client/shapes.js").Entry, "tier" | "age"> & {tier: number | null, age: number | null}} Word tier and age are null until graded */
/** @typedef {import("/static/client/shapes.js").Summary} Summary */
/** @typedef {import("/static/client/shapes.js").Dropped} Dropped */
/** @typedef {import("/static/client/shapes.js").WordList} HubList */

/** games/supply/page.py @type {{starters: string[], urls: Record<"api" | "upload" | "login", string>}} */
export const hub = Reflect.get(page, "supply");

export const CODE = /^[0-9A-Z]{10}$/;

/** Someone is waiting at the table, so a refusal is shown, not waited out. @param {number} timeout */
const connect = (timeout) =>
  new Hub(new URL(hub.urls.api, location.href), {
    timeout,
    retries: 0,
    fetch: (url, options) => (navigator.onLine ? fetch(url, options) : Promise.reject(new Error("offline"))),
  });

export const api = connect(60);

/** @param {string} text */
export const inspect = (text) => connect(15).inspect(text);

/** The status of the hub's refusal, or 0 if the hub itself did not answer. Any other error is a bug. @param {unknown} error */
export function statusOf(error) {
  if (error instanceof HubError) return error.problem ? error.status : 0;
  throw error;
}
