import { redraw } from "/static/kit/js/dom.js";
import { send } from "./connection.js";
import { room } from "./state.js";

/** Changes on their way to the server, so that quick taps build on each other. @type {Set<object>} */
const pending = new Set();

/** The room's settings as the host has just left them. @returns {Record<string, any>} */
export const settings = () => Object.assign({}, room().settings, ...pending);

/** @param {object} changes */
export async function configure(changes) {
  pending.add(changes);
  await send("configure", { settings: changes });
  pending.delete(changes);
  redraw();
}
