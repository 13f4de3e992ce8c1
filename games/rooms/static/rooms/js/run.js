/** Runs a room's page. A game gives it the screens that are the game's own. */

import { button, hint, iconButton } from "/static/kit/js/controls.js";
import { h, onRedraw, redraw } from "/static/kit/js/dom.js";
import { _, wording } from "/static/kit/js/i18n.js";
import { page } from "/static/kit/js/page.js";
import { onShow, roundLayout, showScreen } from "/static/kit/js/screen.js";
import { closeSheet, openSheet } from "/static/kit/js/sheet.js";
import { stayAwake } from "/static/kit/js/wake.js";
import { chatButton } from "./chat.js";
import { connect, stopRound } from "./connection.js";
import { endScreen, joinScreen, lobbyScreen, startButton } from "./lobby.js";
import { notices } from "./parts.js";
import { roomSheet } from "./people.js";
import { here, isClass, isHost, live, mySeat, room } from "./state.js";

/**
 * @typedef {object} Screens
 * @property {() => VNode} round the screen for `live.view`; a new `key` is a new screen
 * @property {() => (VNode | false)[]} settings the lobby's panels: controls for the host, a summary for others
 * @property {import("/static/kit/js/sheet.js").Sheet} help
 * @property {() => void} [onDraw] before any screen, the lobby included
 * @property {() => Child} [sharedControls] on the shared screen, in the lobby and in a round
 * @property {() => string | null} [problem] why the host cannot start
 */

const TICK_MS = 200;

/** @type {Screens} */
let game;

/** @param {Screens} screens */
export function runRoom(screens) {
  game = screens;
  onRedraw(draw);
  setInterval(() => live.room?.playing && redraw(), TICK_MS);
  connect();
}

/** A round's screen, with the room's menu and the chat. @param {import("/static/kit/js/screen.js").Scene} scene @param {Child[]} stage @param {Child[]} [actions] */
export function frame(scene, stage, actions = []) {
  const menu = iconButton("people", _("Room"), () => openSheet(() => roomSheet(game.help)));
  const watching = room().playing && live.you && mySeat() === null && !(isClass() && isHost());
  return roundLayout({ ...scene, class: "in-room", before: menu, after: chatButton() }, stage, [
    watching && h("p.waiting", watchersLine()),
    here.screen &&
      h(
        "div.shared-line",
        !room().locked && hint(_("Room %(code)s", { code: here.code })),
        game.sharedControls?.(),
      ),
    isClass() && isHost() && !room().locked && hint(_("Room %(code)s", { code: here.code })),
    ...actions,
  ]);
}

const watchersLine = () =>
  room().unseated.includes(live.you?.id ?? "")
    ? _("Every seat is taken. You can watch until one is free.")
    : _("You are watching. You will play in the next round.");

/** The actions under a finished round. */
export const rematch = () => [
  ...startButton(game, _("Play again")),
  isHost() && button(_("Change seats or settings"), stopRound),
];

function currentScreen() {
  if (live.status === "ended") return endScreen();
  if (!live.room) return h("div.splash", h("img", { src: page.picture, alt: "" }), h("h1", wording().name));
  if (!live.you && !here.screen) return joinScreen();
  return live.view === null ? lobbyScreen(game) : game.round();
}

function draw() {
  game.onDraw?.();
  const screen = currentScreen();
  // A sheet that stayed open would hide a turn; one that is being typed in is left alone.
  const typing = live.you?.may_chat && document.activeElement?.matches("dialog input[type=text]");
  if (screen.props.key !== onShow.key && !typing) closeSheet();
  showScreen(screen, [notices()]);
  stayAwake(live.status !== "ended");
}
