/** What a table can do when nobody is there to answer. */

import { button, hint, primary } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { act, redeal } from "/static/rooms/js/connection.js";
import { canRedeal, isHost, member, mySeat, nameOf, room } from "/static/rooms/js/state.js";
import { view } from "./view.js";

export function absenceLine() {
  const { answerer } = view();
  const name = { name: nameOf(answerer) };
  return member(room().seats[answerer].id)
    ? _("Mayor %(name)s is away. The day's clock waits.", name)
    : _("Mayor %(name)s has left. The day's clock waits.", name);
}

export function absence() {
  if (!view().stalled) return false;
  const seated = mySeat() !== null;
  return h(
    "div.absence",
    h("p.line", { role: "alert" }, absenceLine()),
    seated &&
      hint(_("A stand-in sees the word and answers instead of asking. A round cut short is not scored.")),
    h(
      "div.pair",
      (seated || isHost()) && button(canRedeal() ? _("Deal again") : _("End the round"), redeal),
      seated && primary(_("I will stand in"), () => act({ type: "stand_in" })),
    ),
  );
}
