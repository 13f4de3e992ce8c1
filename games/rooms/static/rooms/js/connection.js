/** The room's socket. It reconnects by itself and repeats whatever was not answered. */

import { redraw } from "/static/kit/js/dom.js";
import { language } from "/static/kit/js/i18n.js";
import { here, live, showProblem } from "./state.js";

const PING_MS = 8000;
const PATIENCE_MS = 5000;
const RETRY_MS = { least: 400, most: 4000 };
const REMOVED = 4403;
const FINAL_CLOSE_CODES = { least: 4400, most: 4419 };

/** @type {Map<string, {text: string, settle: (done: boolean) => void}>} */
const unanswered = new Map();
/** @type {WebSocket | null} */
let socket = null;
let failures = 0;
let watchdog = 0;
let retry = 0;
let clockOffset = 0;
let lastError = "";

/** The server's time, in seconds. A phone's own clock may be minutes out. */
export const now = () => Date.now() / 1000 + clockOffset;

export const isWaiting = () => unanswered.size > 0;

/**
 * A refusal is shown to the player.
 * @param {string} type @param {object} [fields] @returns {Promise<boolean>} whether it was carried out
 */
export function send(type, fields = {}) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const text = JSON.stringify({ type, id, ...fields });
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
  expectReply();
  return new Promise((settle) => unanswered.set(id, { text, settle }));
}

/** @param {object} action */
export const act = (action) => send("act", { round: live.room?.round, action });

/** The host's own action, which needs no seat. @param {object} action */
export const direct = (action) => send("direct", { round: live.room?.round, action });

export function connect() {
  setInterval(check, PING_MS);
  addEventListener("online", check);
  addEventListener("offline", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  open();
}

function open() {
  clearTimeout(retry);
  const address = new URL(here.urls.socket, location.href.replace(/^http/, "ws"));
  address.search = `language=${language()}${here.screen ? "&screen" : ""}`;
  socket = new WebSocket(address);
  socket.onopen = () => {
    for (const { text } of unanswered.values()) socket?.send(text);
  };
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = ({ code }) => drop(code);
  expectReply();
}

/** A phone that slept, or changed network, holds a socket that looks open and is dead. */
function check() {
  if (live.status === "ended") return;
  if (!socket) return open();
  if (socket.readyState === WebSocket.OPEN) socket.send('{"type":"ping"}');
  expectReply();
}

function expectReply() {
  if (socket) watchdog ||= setTimeout(drop, PATIENCE_MS);
}

function standDown() {
  clearTimeout(watchdog);
  watchdog = 0;
}

function drop(code = 0) {
  standDown();
  if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  socket = null;
  if (code >= FINAL_CLOSE_CODES.least && code <= FINAL_CLOSE_CODES.most) {
    Object.assign(live, { status: "ended", problem: "", farewell: lastError, wasRemoved: code === REMOVED });
  } else {
    live.status = "reconnecting";
    const pause = Math.min(RETRY_MS.least * 2 ** failures++, RETRY_MS.most);
    retry = setTimeout(open, pause * (0.5 + Math.random() / 2));
  }
  redraw();
}

/** @param {Record<string, any>} message */
function receive({ type, ...message }) {
  standDown();
  if (type === "clock") clockOffset = message.now - Date.now() / 1000;
  if (type === "state") {
    failures = 0;
    Object.assign(live, message, { status: "open" });
  }
  if (type === "error") {
    lastError = message.message;
    showProblem(lastError);
  }
  unanswered.get(message.id)?.settle(type === "done");
  unanswered.delete(message.id);
  redraw();
}

export const redeal = () => send("redeal", { round: live.room?.round });

export const stopRound = () => send("stop", { round: live.room?.round });
