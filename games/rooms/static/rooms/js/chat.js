import { hint, iconButton } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { openSheet, sheet } from "/static/kit/js/sheet.js";
import { send } from "./connection.js";
import { avatar, lineForm } from "./parts.js";
import { live, room } from "./state.js";

/** The last line that was on show. */
let read = 0;

/** @param {(typeof live.chat)[number]} said */
const line = ({ number, member, name, text }) =>
  h(
    "li.said",
    { key: number, class: member === live.you?.id && "own" },
    avatar({ id: member, name }),
    h("p", h("small", name), text),
  );

/** The box is laid out from the bottom, so it stays at the newest line by itself. */
function chatLog() {
  read = live.chat.at(-1)?.number ?? 0;
  return h(
    "div.chat-log",
    { role: "log", tabindex: 0, "aria-label": _("Chat") },
    live.chat.length ? h("ol", live.chat.map(line)) : hint(_("Nothing has been said yet.")),
  );
}

export function chatForm() {
  if (live.you?.may_chat) return lineForm(_("Say something"), (text) => send("chat", { text }));
  return hint(room().typing ? _("Chat is closed for now.") : _("The host has turned typing off."));
}

export function chatButton() {
  const unread = live.chat.filter(({ number, member }) => number > read && member !== live.you?.id).length;
  const onclick = () => openSheet(() => sheet(_("Chat"), [chatLog()], chatForm()));
  return (
    live.you?.may_chat && iconButton("chat", _("Chat"), onclick, {}, unread > 0 && h("span.badge", unread))
  );
}

/** The newest lines, for a screen on which people talk. @param {number} count */
export function latestChat(count) {
  return h("ol.latest-chat", { "aria-live": "polite" }, live.chat.slice(-count).map(line));
}
