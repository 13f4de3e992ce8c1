/** The wolves' hunt and the village's vote. */

import { choice } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { icon } from "/static/kit/js/icons.js";
import { picture, ring } from "/static/kit/js/pieces.js";
import { latestChat } from "/static/rooms/js/chat.js";
import { act } from "/static/rooms/js/connection.js";
import { secondsTo } from "/static/rooms/js/parts.js";
import { frame } from "/static/rooms/js/run.js";
import { live, member, mySeat, nameOf, room } from "/static/rooms/js/state.js";
import { roleNames } from "../parts/cards.js";
import { foundWord, pointingScene } from "../parts/outcome.js";
import { book } from "../rulebook.js";
import { place } from "./board.js";
import { holdButton, secrets } from "./card.js";
import { round, seats, view } from "./view.js";

export function wordPlate() {
  const { word, given } = round();
  const finder = given.find(({ token }) => token === "correct")?.to ?? null;
  return foundWord(word ?? "", finder === null ? null : nameOf(finder));
}

export function pointScreen() {
  const { phase, deadline, pointers, have_pointed } = round();
  const hunt = phase === "hunt";
  const points = pointers.includes(mySeat() ?? -1);
  const scene = { key: phase, ...pointingScene(hunt) };
  const tally = _("%(done)s of %(all)s have chosen.", { done: have_pointed.length, all: pointers.length });
  const last = pointers.every(
    (seat) => seat === mySeat() || have_pointed.includes(seat) || !member(room().seats[seat].id),
  );
  const terms = last
    ? _("Your tap is final, and ends the round.")
    : _("Your choice is secret, and can change until all are in.");
  const lastCall = _("The rest are away, and have a few seconds to come back.");
  const places = seats().map((seat) => candidate(seat, points));
  return frame(
    scene,
    [
      h("div.dashboard", ring(secondsTo(deadline), view().seconds), wordPlate()),
      h(
        "div.board",
        { tabindex: 0, role: "group", "aria-label": scene.title },
        h("p.line", instruction(hunt, points)),
        h("div.places", { class: places.length > 9 && "crowded" }, places),
        live.you?.may_chat && latestChat(2),
      ),
      secrets(),
    ],
    [
      h("p.hint", { role: "status" }, tally, " ", view().last_call ? lastCall : points && terms),
      holdButton(),
    ],
  );
}

/** @param {boolean} hunt @param {boolean} points */
function instruction(hunt, points) {
  const { mix, pointers } = round();
  if (!hunt) return points ? _("Who is a Werewolf? Talk it over, then tap them.") : _("Who is a Werewolf?");
  const prey = [...book().sighted, "apprentice"].filter((role) => mix.includes(role));
  const values = { roles: roleNames(prey).join(", "), names: pointers.map(nameOf).join(", ") };
  return points
    ? _("You can still win. Tap your prey: %(roles)s", values)
    : _("Keep a straight face. On the hunt: %(names)s", values);
}

/** @param {number} seat @param {boolean} points */
function candidate(seat, points) {
  const { phase, pointers, have_pointed, hand, mayor } = round();
  const wolf = phase === "hunt" && pointers.includes(seat);
  const roles = [seat === mayor && "mayor", wolf && "werewolf"].flatMap((role) => role || []);
  const content = place(seat, [
    ...roles.map((role) => h("span.worn", picture(role), h("span.unseen", book().roles[role].name))),
    have_pointed.includes(seat) && h("span.badge", icon("check"), h("span.unseen", _("Has chosen"))),
  ]);
  if (!points || seat === mySeat()) return h("div.choice", { class: seat === mySeat() && "own" }, content);
  return choice(content, hand?.pointing === seat, () => act({ type: "point", target: seat }), {
    "data-meaning": seat,
  });
}
