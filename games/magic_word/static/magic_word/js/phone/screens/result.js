import { h } from "../../../../kit/js/dom.js";
import { _, book, ngettext } from "../../../../kit/js/i18n.js";
import { button, choice, hint, picture, primary, titled } from "../../../../kit/js/parts.js";
import { openSheet } from "../../../../kit/js/sheet.js";
import { victory } from "../game/day.js";
import { backToStart } from "../game/flow.js";
import { change, nameOf, round, seats } from "../game/round.js";
import { count, roleOf } from "../game/rules.js";
import { evening, record, standings } from "../game/score.js";
import { toggled } from "../game/settings.js";
import { levelSheet, requestStart } from "../sheets/start.js";
import { wordPlate } from "./ending.js";
import { frame } from "./frame.js";

/** @typedef {import("../game/rules.js").Verdict} Verdict */

export function resultScreen() {
  const { deal } = round();
  const verdict = /** @type {Verdict} */ (round().verdict);
  const village = verdict.team === "village";
  const faces = village ? ["seer", "villager", "mayor"] : ["werewolf"];
  return frame(
    { key: "result", sky: village ? "day" : "blood", title: victory(verdict.team) },
    [
      h(
        "div.victors",
        {},
        faces.map((role) => picture(role, "medallion")),
      ),
      h("p.line", {}, book().endings[verdict.ending].why),
      wordPlate(),
      deal ? reveal(deal, verdict) : claimPoints(verdict),
      scoreboard(),
      button(_("Correct the result"), () => change({ phase: "point" }), { class: "quiet" }),
    ],
    [
      !deal && hint(_("Shuffle and deal the cards first.")),
      primary(_("Play again"), requestStart),
      h(
        "div.pair",
        {},
        button(_("Change level"), () => openSheet(levelSheet)),
        button(_("Back to start"), backToStart),
      ),
    ],
  );
}

/** @param {import("../game/rules.js").Deal} deal @param {Verdict} verdict */
function reveal(deal, { accused, winners }) {
  const { found, pointings } = round();
  /** @param {number} seat */
  const player = (seat) => {
    const roles = new Set([...(seat === deal.mayor ? ["mayor"] : []), deal.cards[seat], roleOf(deal, seat)]);
    const votes = count(pointings, seat);
    const mark = found ? _("Hunted") : ngettext("%(count)s vote", "%(count)s votes", votes);
    return h(
      "li.row",
      {},
      picture(roleOf(deal, seat), "medallion"),
      titled(nameOf(seat), [...roles].map((role) => book().roles[role].name).join(" · ")),
      votes > 0 && h("span.tag", { class: accused.includes(seat) && "accused" }, mark),
      winners.includes(seat) && h("span.tag.won", {}, "+1"),
    );
  };
  return h("section.panel.reveal", {}, h("h2", {}, _("Who was who")), h("ul", {}, seats().map(player)));
}

/** With cards on the table, only the players know who was on which team. @param {Verdict} verdict */
function claimPoints(verdict) {
  /** @param {number} seat */
  const flip = (seat) => {
    const next = { ...verdict, winners: toggled(verdict.winners, seat) };
    change({ verdict: next });
    record(next);
  };
  return h(
    "section.panel",
    {},
    h("h2", {}, _("Tap the winners for a point each")),
    h(
      "div.names",
      {},
      seats().map((seat) => choice(nameOf(seat), verdict.winners.includes(seat), () => flip(seat))),
    ),
  );
}

function scoreboard() {
  const rounds = evening().length || 1;
  /** @param {{seat: number, points: number}} standing */
  const line = ({ seat, points }) =>
    h("li", { vars: { share: points / rounds } }, h("span", {}, nameOf(seat)), h("i"), h("b", {}, points));
  return h(
    "section.panel.score",
    {},
    h("h2", {}, _("This evening")),
    hint(teamScore()),
    h("ol", {}, standings().map(line)),
  );
}

export function teamScore() {
  const teams = evening().map(({ team }) => team);
  return _("Village %(village)s : %(wolves)s Wolves", {
    village: count(teams, "village"),
    wolves: count(teams, "wolves"),
  });
}
