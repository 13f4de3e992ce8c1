/** The screens before a round: joining, the lobby, and the end of the road. */

import { bound, button, hint, iconButton, notice, primary } from "/static/kit/js/controls.js";
import { h, listOf } from "/static/kit/js/dom.js";
import { _, ngettext } from "/static/kit/js/i18n.js";
import { backLink, setupLayout } from "/static/kit/js/screen.js";
import { openSheet } from "/static/kit/js/sheet.js";
import { sleepWarning } from "/static/kit/js/wake.js";
import { chatButton, latestChat } from "./chat.js";
import { isWaiting, send } from "./connection.js";
import { invitation } from "./invitation.js";
import { avatar, scoreboard } from "./parts.js";
import { leaveButton, peoplePanel, roomSwitches } from "./people.js";
import { awaitedHost, entrants, here, isClass, isHost, live, member, room } from "./state.js";
import { vouchingProblem } from "./vouching.js";

/** @typedef {import("./run.js").Screens} Screens */

/** @param {{key: string, tools?: Child, line?: Child}} top @param {...Child} body */
const scene = (top, ...body) =>
  setupLayout({ ...top, class: "lobby", back: backLink(here.urls.start, _("Rooms")) }, ...body);

/** As typed so far. @type {string | null} */
let nickname = null;

export function joinScreen() {
  const { members, locked, host } = room();
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    return send("join", { nickname: new FormData(event.target).get("nickname") ?? "" });
  };
  const field = { type: "text", name: "nickname", maxlength: 16, required: true, autocomplete: "nickname" };
  nickname ??= live.kept_seat;
  const kept = bound(nickname ?? "", (text) => {
    nickname = text;
  });
  const hostName = member(host)?.name;
  const line = hostName ? _("%(name)s invites you to play.", { name: hostName }) : _("Nobody is here yet.");
  return scene(
    { key: "join", line },
    h(
      "form.panel.lone",
      { onsubmit },
      h("h2", _("Room %(code)s", { code: here.code })),
      listOf("ul.crowd", members, (person) => h("li", avatar(person), person.name)),
      locked &&
        notice(_("The host has locked this room. Ask them to open it, and this page will let you in.")),
      !locked &&
        (room().settings.given_names
          ? h("p.line", _("You will be given a nickname."))
          : h("label.field", _("Your nickname"), h("input", { ...field, ...kept, enterkeyhint: "go" }))),
      !locked && prospect(),
      !locked && h("button.btn.gold", _("Join")),
      !locked && room().playing && sleepWarning(),
    ),
  );
}

/** What joining will bring, unless it is simply a seat in the lobby. */
function prospect() {
  const { members, players, playing } = room();
  if (live.kept_seat) return hint(_("Your seat in this round is waiting for you."));
  if (members.filter(({ bot, presence }) => !bot && presence !== "gone").length >= players[1])
    return hint(_("Every seat is taken. You can watch until one is free."));
  return (
    playing &&
    !room().takes_latecomers &&
    hint(_("A round is under way. You will watch it, and play in the next."))
  );
}

export function endScreen() {
  const way = h("a.btn.gold", { href: here.urls.start }, _("Join or make a room"));
  const back = live.wasRemoved && [
    hint(_("If that was a mistake, the host can let you back in.")),
    button(_("Try again"), () => location.reload()),
  ];
  const farewell = h("p.line", { role: "alert" }, live.farewell);
  return scene({ key: "ended" }, h("div.panel.lone", farewell, back, way));
}

/** @param {Screens} game */
export function lobbyScreen(game) {
  const scored = !isClass() && room().members.some(({ score }) => score);
  const talk = live.you?.may_chat && live.chat.length > 0 && h("div.panel", latestChat(3));
  const first =
    isHost() || here.screen
      ? [invitation(), !here.screen && peoplePanel()]
      : [peoplePanel(), !isClass() && invitation()];
  const tools = [chatButton(), iconButton("help", _("Help"), () => openSheet(game.help))];
  const line =
    isHost() || here.screen
      ? _("Friends join with the code, the link or the QR.")
      : room().unseated.includes(live.you?.id ?? "")
        ? _("Every seat is taken. You can watch until one is free.")
        : _("You are in. Get comfortable.");
  return scene(
    { key: "lobby", tools, line },
    h(
      "div.columns",
      h("div", !here.screen && sleepWarning(), first, talk, !here.screen && scored && scoreboard()),
      h(
        "div",
        here.screen
          ? [peoplePanel(), scored && scoreboard(), game.sharedControls?.(), sleepWarning()]
          : game.settings(),
        isHost() && h("section.panel", { "aria-label": _("Room") }, roomSwitches()),
        live.you && leaveButton(),
      ),
    ),
    h("div.actions", startButton(game, _("Start"))),
  );
}

/** For anyone but the host, a line that says whom they are waiting for. @param {Screens} game @param {string} label */
export function startButton(game, label) {
  const { members, players, round } = room();
  const missing = players[0] - entrants().length;
  if (missing > 0) {
    const line = ngettext("Waiting for %(count)s more player", "Waiting for %(count)s more players", missing);
    return [h("p.waiting", line)];
  }
  if (!isHost()) return [h("p.waiting", _("Waiting for %(name)s to start", { name: awaitedHost() }))];
  const problem = vouchingProblem() ?? game.problem?.();
  const dealtIn = members.filter(({ id }) => !room().unseated.includes(id));
  const away = dealtIn.filter(({ presence }) => presence !== "here").map(({ name }) => name);
  return [
    problem && h("p.problem", { role: "alert" }, problem),
    away.length > 0 &&
      !isClass() &&
      hint(_("Away, but will be dealt in: %(names)s", { names: away.join(", ") })),
    primary(label, () => isWaiting() || send("start", { round }), { disabled: Boolean(problem) }),
  ];
}
