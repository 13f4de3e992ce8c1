import { h } from "../../../kit/js/dom.js";
import { _, book, ngettext } from "../../../kit/js/i18n.js";
import { clockTime, picture, titled } from "../../../kit/js/parts.js";
import { scoreboard } from "../../../rooms/js/parts.js";
import { frame, rematch } from "../../../rooms/js/run.js";
import { mySeat, nameOf } from "../../../rooms/js/state.js";
import { count, roleOf } from "../phone/game/rules.js";
import { tokenImage } from "./board.js";
import { wordPlate } from "./ending.js";
import { round, seats, view } from "./view.js";

/** @typedef {import("./view.js").Reveal} Reveal */

export function resultScreen() {
  const reveal = /** @type {Reveal} */ (round().reveal);
  const { team, ending, winners } = reveal.verdict;
  const village = team === "village";
  const faces = village ? ["seer", "villager", "mayor"] : ["werewolf"];
  const seat = mySeat();
  return frame(
    {
      key: "result",
      sky: village ? "day" : "blood",
      title: village ? _("The village wins!") : _("The wolves win!"),
    },
    [
      h(
        "div.victors",
        {},
        faces.map((role) => picture(role, "medallion")),
      ),
      h("p.line", {}, book().endings[ending].why),
      seat !== null &&
        h(
          "p.tag.verdict",
          { class: winners.includes(seat) && "won" },
          winners.includes(seat) ? _("You win a point") : _("No point for you this time"),
        ),
      wordPlate(),
      h(
        "section.panel.reveal",
        {},
        h("h2", {}, _("Who was who")),
        h(
          "ul",
          {},
          seats().map((each) => unmasked(each, reveal)),
        ),
      ),
      scoreboard(),
      timeline(reveal),
    ],
    rematch(),
  );
}

/** @param {number} seat @param {Reveal} reveal */
function unmasked(seat, { deal, pointings, verdict }) {
  const roles = new Set([...(seat === deal.mayor ? ["mayor"] : []), deal.cards[seat], roleOf(deal, seat)]);
  const votes = count(pointings, seat);
  const target = pointings[seat];
  const notes = [...roles].map((role) => book().roles[role].name);
  if (target !== null) notes.push(_("chose %(name)s", { name: nameOf(target) }));
  const mark = verdict.ending.startsWith("seer")
    ? _("Hunted")
    : ngettext("%(count)s vote", "%(count)s votes", votes);
  return h(
    "li.row",
    {},
    picture(roleOf(deal, seat), "medallion"),
    titled(nameOf(seat), notes.join(" · ")),
    votes > 0 && h("span.tag", { class: verdict.accused.includes(seat) && "accused" }, mark),
    verdict.winners.includes(seat) && h("span.tag.won", {}, "+1"),
  );
}

/** Every token in order, now with the role of whoever asked for it. @param {Reveal} reveal */
function timeline({ deal }) {
  const { dawn, questions } = view();
  const { given, tokens_left } = round();
  /** @param {string} time @param {import("../../../rooms/js/parts.js").Child} mark @param {string} title @param {string} [detail] */
  const entry = (time, mark, title, detail) =>
    h("li.row", {}, h("time", {}, time), mark, titled(title, detail));
  const answers = given.map(({ token, to, at }, index) => {
    const who =
      to === null ? _("Middle of the table") : `${nameOf(to)} · ${book().roles[roleOf(deal, to)].name}`;
    const asked = questions.find(({ answer }) => answer === index)?.text;
    return entry(
      clockTime(Math.floor(at - dawn)),
      tokenImage(token),
      asked ?? book().tokens[token].name,
      who,
    );
  });
  const missed = given.at(-1)?.token !== "correct";
  return h(
    "section.panel.timeline",
    {},
    h("h2", {}, _("How it went")),
    h(
      "ol",
      {},
      entry(clockTime(0), picture("sun"), _("The sun rose")),
      answers,
      missed &&
        entry(
          "",
          picture("moon"),
          tokens_left.yes ? _("Time ran out") : _("The last Yes/No token was spent"),
        ),
    ),
  );
}
