import { hint, panel, titled } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _, ngettext } from "/static/kit/js/i18n.js";
import { avatar, scoreboard } from "/static/rooms/js/parts.js";
import { frame, rematch } from "/static/rooms/js/run.js";
import { mySeat, nameOf, room } from "/static/rooms/js/state.js";
import { coins, crimeCard } from "./cards.js";
import { record } from "./record.js";
import { namesOf, view } from "./view.js";

/** @param {import("./view.js").View["standings"][number]} standing */
function place({ seat, money, rank }) {
  const { record: cases, standings } = view();
  const won = cases.filter((each) => each.verdict?.winner && each[each.verdict.winner].includes(seat)).length;
  return h(
    "li.row",
    {
      class: [rank === 1 && "first", seat === mySeat() && "me"],
      vars: { share: money / (standings[0].money || 1) },
    },
    h("b.rank", rank),
    avatar(room().seats[seat]),
    titled(nameOf(seat), ngettext("%(count)s case won", "%(count)s cases won", won)),
    coins(money),
  );
}

export function standingsScreen() {
  const { standings, turned, carried } = view();
  const winners = standings.filter(({ rank }) => rank === 1).map(({ seat }) => seat);
  const names = namesOf(winners);
  const title =
    winners.length > 1 ? _("%(names)s share the win!", { names }) : _("%(names)s wins!", { names });
  return frame(
    { key: "standings", sky: "court", title },
    [
      h("div.last-crimes", turned.filter(({ red }) => red).map(crimeCard)),
      hint(
        _("The fourth red crime has closed the court."),
        " ",
        carried > 0 && _("A pot of %(pot)s was left unclaimed.", { pot: carried }),
      ),
      panel(_("Final standings"), [h("ol", standings.map(place))], "standings"),
      room().round > 1 && scoreboard(),
      panel(_("Trial record"), [h("div", record())]),
    ],
    rematch(),
  );
}
