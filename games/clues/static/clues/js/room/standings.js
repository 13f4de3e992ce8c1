import { panel } from "/static/kit/js/controls.js";
import { h, listOf } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { avatar } from "/static/rooms/js/parts.js";
import { mySeat, room } from "/static/rooms/js/state.js";

/** @typedef {import("./view.js").Standing} Standing */

/** A pupil's phone is not told its classmates' names. */
const knowsNames = () => room().seats.length > 0;

/** @param {Standing[]} standings */
export function standingsPanel(standings) {
  /** @param {Standing} standing */
  const row = ({ seat, place, score, gained }) =>
    h(
      "li",
      { key: seat, class: seat === mySeat() && "own" },
      h("span.place", place),
      avatar(room().seats[seat]),
      h("bdi", room().seats[seat].name),
      h("small", gained > 0 && `+${gained}`),
      h("b", score),
    );
  return (
    knowsNames() && standings.length > 0 && panel(_("Standings"), [listOf("ol", standings, row)], "standings")
  );
}

/** The first three who scored. @param {Standing[]} standings */
export function podium(standings) {
  const best = standings.filter(({ score }) => score > 0).slice(0, 3);
  /** @param {Standing} standing */
  const step = ({ seat, place, score }) =>
    h(
      "li",
      { vars: { place } },
      avatar(room().seats[seat]),
      h("bdi", room().seats[seat].name),
      h("div", h("b", place), h("small", _("%(points)s points", { points: score }))),
    );
  return knowsNames() && best.length > 0 && listOf("ol.podium", best, step);
}
