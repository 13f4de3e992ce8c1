/** The one screen of a game in progress. */

import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { chatForm, latestChat } from "/static/rooms/js/chat.js";
import { secondsTo } from "/static/rooms/js/parts.js";
import { frame } from "/static/rooms/js/run.js";
import { live, nameOf } from "/static/rooms/js/state.js";
import { bargainingBenches, undecided } from "./bargain.js";
import { pleadingBench, proceedings } from "./benches.js";
import { chambers } from "./chambers.js";
import { caseBoard, docket } from "./docket.js";
import { desk } from "./hand.js";
import { isAwaited, SIDES, toMove, view } from "./view.js";

const CHAT_LINES = 3;

function title() {
  const { phase, turn } = view();
  const name = nameOf(turn);
  if (phase === "bargain") return _("Choose sides");
  if (phase === "hidden") return _("Hidden cards");
  if (phase === "verdict") return _("The verdict");
  if (phase === "argue")
    return toMove() === "defence" ? _("The defence speaks") : _("The prosecution speaks");
  if (phase === "accuse") return isAwaited() ? _("Name the suspect") : _("%(name)s prosecutes", { name });
  return isAwaited() ? _("Your turn") : _("%(name)s's turn", { name });
}

function floor() {
  const { phase } = view();
  if (phase === "turn" || phase === "discard") return [chambers()];
  if (phase !== "bargain")
    return [caseBoard(), h("div.benches", SIDES.map(pleadingBench)), !view().brief && proceedings()];
  const talk = live.you?.may_chat && h("div.table-talk", latestChat(CHAT_LINES), chatForm());
  return [caseBoard(), h("div.benches", bargainingBenches()), undecided(), talk];
}

export function courtScreen() {
  const { phase, deadline, seconds } = view();
  const fuse = h("i.burning", { vars: { left: Math.min(1, secondsTo(deadline) / seconds).toFixed(3) } });
  const room = h("div.courtroom", { "data-phase": phase, "data-step": view().step }, docket(), floor());
  // On the desk, where a hand that grows cannot cover it.
  const said = view().brief && view().case && phase !== "bargain" && proceedings();
  return frame({ key: "court", sky: "court", title: title() }, [room], [fuse, said, ...desk()]);
}
