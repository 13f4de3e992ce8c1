/** Who is in the room, and what the host can do about it. */

import { button, dotted, hint, iconButton, primary, quiet, titled, toggle } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { icon } from "/static/kit/js/icons.js";
import { languageButtons } from "/static/kit/js/screen.js";
import { closeSheet, openSheet, sheet } from "/static/kit/js/sheet.js";
import { sleepWarning } from "/static/kit/js/wake.js";
import { send, stopRound } from "./connection.js";
import { invitation } from "./invitation.js";
import { avatar } from "./parts.js";
import { entrants, here, isClass, isHost, live, member, room } from "./state.js";

/** @typedef {import("./state.js").Member} Member */

export function peoplePanel() {
  if (isClass()) return classPanel();
  const { members, players, has_bots, removed } = room();
  const watching = members.filter(isWatching).length;
  const count = [
    `${members.length - watching} / ${players[1]}`,
    watching > 0 && _("%(count)s watching", { count: watching }),
  ];
  return h(
    "section.panel.people",
    h("h2", _("In the room"), h("small", dotted(count))),
    h("ol", members.map(personRow)),
    isHost() && members.length > 2 && hint(_("Put everyone in the order in which they sit.")),
    isHost() &&
      has_bots &&
      members.length < players[1] &&
      button([icon("plus"), _("Add a bot")], () => send("add_bot")),
    isHost() && removed.length > 0 && h("ul.removed", removed.map(removedRow)),
  );
}

/** Sixty names on one screen. A pupil's phone knows only its own. */
function classPanel() {
  // The newest first, because a projector cannot scroll to them.
  const pupils = entrants().reverse();
  /** @param {Member} person */
  const chip = (person) => {
    const label = [
      avatar(person),
      h("bdi", person.name),
      person.presence !== "here" && h("small", _("Away")),
    ];
    const onclick = () => openSheet(() => personSheet(person));
    const content = isHost() ? h("button", { type: "button", onclick }, label) : label;
    return h("li", { key: person.id, class: person.presence }, content);
  };
  const isPupil = !isHost() && !here.screen;
  return h(
    "section.panel.people.pupils",
    { class: isPupil && "own" },
    isPupil
      ? h("h2", _("Your nickname"))
      : h("h2", _("In the room"), h("small", { role: "status" }, `${pupils.length} / ${room().players[1]}`)),
    pupils.length ? h("ul.crowd", pupils.map(chip)) : hint(_("Nobody is here yet.")),
    isHost() && room().removed.length > 0 && h("ul.removed", room().removed.map(removedRow)),
  );
}

/** @param {Member} person */
function isWatching({ id }) {
  const { playing, seats, unseated } = room();
  return playing ? !seats.some((seat) => seat.id === id) : unseated.includes(id);
}

/** @param {{id: string, name: string}} person */
const removedRow = ({ id, name }) =>
  h(
    "li.row",
    { key: id },
    titled(name, _("Removed from the room")),
    button(_("Let back in"), () => send("readmit", { member: id })),
  );

/** @param {Member} person @param {number} place */
function personRow(person, place) {
  const { host } = room();
  const notes = [
    person.id === live.you?.id && _("You"),
    person.id === host && _("Host"),
    person.bot && _("Bot"),
    isWatching(person) && _("Watching"),
    person.presence !== "here" && _("Away"),
  ];
  const name = { name: person.name };
  const options = () => openSheet(() => personSheet(person));
  const controls = [
    place > 0 && iconButton("up", _("Move %(name)s up", name), () => moveUp(place)),
    iconButton("more", _("Options for %(name)s", name), options, { class: person.id === host && "absent" }),
  ];
  return h(
    "li.row",
    { key: person.id, class: person.presence },
    avatar(person),
    titled([person.name, person.id === host && icon("crown")], dotted(notes)),
    isHost() && (place > 0 || person.id !== host) && h("span.controls", controls),
  );
}

/** @param {number} place */
function moveUp(place) {
  const members = room().members.map(({ id }) => id);
  members.splice(place - 1, 0, ...members.splice(place, 1));
  return send("reorder", { members });
}

/** @param {Member} person */
function personSheet({ id, name, bot }) {
  /** @param {string} type */
  const run = (type) => () => send(type, { member: id }).then(closeSheet);
  const warning = _("They cannot come back unless you let them back in, from the list of people.");
  const confirm = () => confirmFirst(_("Remove %(name)s", { name }), warning, run("remove"));
  return sheet(name, [
    !bot && button(_("Make them the host"), run("hand_over"), { disabled: !member(id) }),
    button(_("Remove from the room"), bot ? run("remove") : confirm, {
      class: "danger",
      disabled: !member(id),
    }),
  ]);
}

export function roomSwitches() {
  const { locked, typing } = room();
  return [
    !isClass() &&
      toggle(_("Allow typing"), _("Questions and chat, for those who are far apart"), typing, () =>
        send("typing", { on: !typing }),
      ),
    toggle(_("Lock the room"), _("Nobody new can join"), locked, () => send("lock", { on: !locked })),
  ];
}

export function leaveButton() {
  if (isClass() && isHost() && entrants().length > 0) return false;
  const leave = async () => (await send("leave")) && location.assign(here.urls.start);
  const label = _("Leave the room");
  return quiet(label, () => confirmFirst(label, _("Your score for the evening will be lost."), leave));
}

/** @param {import("/static/kit/js/sheet.js").Sheet} help */
export function roomSheet(help) {
  const label = _("Stop this round");
  return sheet(_("Room %(code)s", { code: here.code }), [
    button([icon("help"), _("How to play")], () => openSheet(help)),
    sleepWarning(),
    peoplePanel(),
    isHost() && h("div", roomSwitches()),
    isHost() &&
      room().playing &&
      button(label, () => confirmFirst(label, _("This round will not be scored."), stopRound), {
        class: "danger",
      }),
    !room().locked && invitation(),
    h("div.pair", languageButtons(), live.you && leaveButton()),
  ]);
}

/** @param {string} label @param {string} warning @param {() => Promise<unknown>} action */
function confirmFirst(label, warning, action) {
  const footer = [primary(label, () => action().then(closeSheet)), button(_("Cancel"), closeSheet)];
  openSheet(() => sheet(label, [h("p", warning)], footer));
}
