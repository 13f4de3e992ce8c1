/** The wolves' hunt and the village's vote. */

import { h } from "../../../kit/js/dom.js";
import { _, book } from "../../../kit/js/i18n.js";
import { icon } from "../../../kit/js/icons.js";
import { bigWord, choice, hint, picture } from "../../../kit/js/parts.js";
import { latestChat } from "../../../rooms/js/chat.js";
import { act } from "../../../rooms/js/connection.js";
import { ring } from "../../../rooms/js/parts.js";
import { frame } from "../../../rooms/js/run.js";
import { live, mySeat, nameOf } from "../../../rooms/js/state.js";
import { place } from "./board.js";
import { holdButton, secrets } from "./card.js";
import { round, seats, view } from "./view.js";

export function wordPlate() {
  const { word, given } = round();
  const finder = given.find(({ token }) => token === "correct")?.to ?? null;
  const caption =
    finder === null ? _("The magic word was") : _("%(name)s found the word", { name: nameOf(finder) });
  return h("div.plate", {}, hint(caption), bigWord(word ?? ""));
}

export function pointScreen() {
  const { phase, deadline, pointers, have_pointed } = round();
  const hunt = phase === "hunt";
  const points = pointers.includes(mySeat() ?? -1);
  const title = hunt ? _("The wolves hunt") : _("The village votes");
  const tally = _("%(done)s of %(all)s have chosen.", { done: have_pointed.length, all: pointers.length });
  const last = pointers.every((seat) => seat === mySeat() || have_pointed.includes(seat));
  const terms = last
    ? _("Your tap is final, and ends the round.")
    : _("Your choice is secret, and can change until all are in.");
  return frame(
    { key: phase, sky: hunt ? "blood" : "dusk", title },
    [
      h("div.dashboard", {}, ring(deadline, view().seconds), wordPlate()),
      h(
        "div.board",
        { tabindex: 0, role: "group", "aria-label": title },
        h("p.line", {}, instruction(hunt, points)),
        h(
          "div.places",
          { class: seats().length > 9 && "crowded" },
          seats().map((seat) => candidate(seat, points)),
        ),
        live.you?.may_chat && latestChat(2),
      ),
      secrets(),
    ],
    [h("p.hint", { role: "status" }, tally, points && ` ${terms}`), holdButton()],
  );
}

/** @param {boolean} hunt @param {boolean} points */
function instruction(hunt, points) {
  const { mix, pointers } = round();
  if (!hunt) return points ? _("Who is a Werewolf? Talk it over, then tap them.") : _("Who is a Werewolf?");
  const prey = [...book().sighted, "apprentice"].filter((role) => mix.includes(role));
  const values = {
    roles: prey.map((role) => book().roles[role].name).join(", "),
    names: pointers.map(nameOf).join(", "),
  };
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
    ...roles.map((role) => h("span.worn", {}, picture(role), h("span.unseen", {}, book().roles[role].name))),
    have_pointed.includes(seat) && h("span.badge", {}, icon("check"), h("span.unseen", {}, _("Has chosen"))),
  ]);
  if (!points || seat === mySeat()) return h("div.choice", { class: seat === mySeat() && "own" }, content);
  return choice(content, hand?.pointing === seat, () => act({ type: "point", target: seat }));
}
