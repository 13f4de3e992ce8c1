/** Runs a room's page. A game gives it the screens that are the game's own. */

import { h, onRedraw, redraw, render } from "../../kit/js/dom.js";
import { _ } from "../../kit/js/i18n.js";
import { button, iconButton } from "../../kit/js/parts.js";
import { closeSheet, drawSheet } from "../../kit/js/sheet.js";
import { unlockSound } from "../../kit/js/sound.js";
import { stayAwake } from "../../kit/js/wake.js";
import { chatButton } from "./chat.js";
import { connect, send } from "./connection.js";
import { endScreen, joinScreen, lobbyScreen, startButton } from "./lobby.js";
import { notices, showSheet } from "./parts.js";
import { roomSheet } from "./people.js";
import { here, isHost, live, mySeat, room } from "./state.js";

/** @typedef {import("./parts.js").Child} Child */
/** @typedef {import("../../kit/js/dom.js").VNode} VNode */
/**
 * @typedef {object} Screens
 * @property {() => VNode} round the screen for `live.view`; a new `key` is a new screen
 * @property {() => (VNode | false)[]} settings the lobby's panels: controls for the host, a summary for others
 * @property {import("../../kit/js/sheet.js").Sheet} help
 * @property {() => string | null} [problem] why the host cannot start
 */

const TICK_MS = 200;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {Screens} */
let game;
let screenKey = "";

/** @param {Screens} screens */
export function runRoom(screens) {
  game = screens;
  onRedraw(draw);
  addEventListener("click", unlockSound, { capture: true });
  setInterval(() => live.room?.playing && redraw(), TICK_MS);
  connect();
}

/**
 * What surrounds a round's screen: its title, the room's menu and the chat.
 * @param {{key: string, sky: string, title: string}} screen `sky` becomes the class sky-…
 * @param {Child[]} stage @param {Child[]} [actions]
 */
export function frame({ key, sky, title }, stage, actions = []) {
  const menu = iconButton("people", _("Room"), () => showSheet(() => roomSheet(game.help)));
  const watching = room().playing && live.you && mySeat() === null;
  return h(
    "div.screen.in-room",
    { key, class: `sky-${sky}`, "data-screen": key },
    h("header", {}, menu, h("h1", { tabindex: -1 }, title), chatButton()),
    h("div.stage", {}, ...stage),
    h(
      "div.actions",
      {},
      watching && h("p.waiting", {}, _("You are watching. You will play in the next round.")),
      here.screen && !room().locked && h("p.hint", {}, _("Room %(code)s", { code: here.code })),
      ...actions,
    ),
  );
}

/** The actions under a finished round. */
export function rematch() {
  const toLobby = () => send("stop", { round: room().round });
  return [...startButton(game, _("Play again")), isHost() && button(_("Change seats or settings"), toLobby)];
}

function currentScreen() {
  if (live.status === "ended") return endScreen();
  if (!live.room)
    return h("div.splash", {}, h("img", { src: here.picture, alt: "" }), h("h1", {}, here.name));
  if (!live.you && !here.screen) return joinScreen();
  return live.view === null ? lobbyScreen(game) : game.round();
}

function draw() {
  const screen = currentScreen();
  render(main, [screen, notices()]);
  if (screenKey && screen.props.key !== screenKey) {
    // A sheet that stayed open would hide a turn; one that is being typed in is left alone.
    if (!(live.you?.may_chat && document.activeElement?.matches("dialog input[type=text]"))) closeSheet();
    scrollTo(0, 0);
    main.querySelector("h1")?.focus({ preventScroll: true });
  }
  screenKey = screen.props.key;
  drawSheet();
  stayAwake(live.status !== "ended");
}
