/** From the deal to the vote. These screens are the same whatever the card. */

import { button, hint, primary } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { isHeld, peekButton } from "/static/kit/js/hold.js";
import { _ } from "/static/kit/js/i18n.js";
import { picture } from "/static/kit/js/pieces.js";
import { latestChat } from "/static/rooms/js/chat.js";
import { act, redeal } from "/static/rooms/js/connection.js";
import { lineForm } from "/static/rooms/js/parts.js";
import { frame } from "/static/rooms/js/run.js";
import { canRedeal, live, mySeat, room, waitingFor } from "/static/rooms/js/state.js";
import { cardFace, categoryTag, heldCard } from "../parts/card.js";
import {
  ballot,
  castLine,
  howToDescribe,
  lineup,
  namesOf,
  spotlight,
  tally,
  turnsTitle,
  whoLine,
} from "../parts/table.js";
import { clock, isAwaited, people, view } from "./view.js";

let lookedInRound = 0;
/** Names that are tapped but not sent. They belong to one vote of one round. */
let draft = { vote: "", seats: /** @type {number[]} */ ([]) };

const order = () => view().speakers.slice(0, room().seats.length);
const cast = () => castLine(view().liars, view().spy, view().has_decoy);

export const waitingLine = () => h("p.waiting", { role: "status" }, waitingFor(view().awaited));

/** @param {string} key @param {string} title @param {Child[]} stage @param {Child[]} actions */
function scene(key, title, stage, actions) {
  const { stalled, absent } = view();
  const names = { names: namesOf(people, absent) };
  const [line, label] = canRedeal()
    ? [_("Not here: %(names)s. Play on, or deal again.", names), _("New word, new liar")]
    : [_("Not here: %(names)s. Too few are left to deal again.", names), _("End the round")];
  const offer =
    stalled &&
    h("div.notice.with-action", h("p", { role: "status" }, line), mySeat() !== null && button(label, redeal));
  return frame({ key, sky: "salon", title }, [offer, ...stage], actions);
}

function peek() {
  const { card, has_roles } = view();
  return (
    card &&
    h(
      "div.peeking",
      h("div", { "aria-live": "polite" }, isHeld() && cardFace(card, has_roles)),
      peekButton(_("Hold to see your card")),
    )
  );
}

/** What a player typed, or why they said nothing. @param {number} seat */
function notes(seat) {
  const { said, speakers, absent } = view();
  const lines = said
    .filter((_text, turn) => speakers[turn] === seat)
    .map((text) => (text === null ? _("Missed the turn") : text && `“${text}”`));
  const all = [...lines, absent.includes(seat) && _("Not here")].filter(Boolean);
  return all.map((line) => h("small", { dir: "auto" }, line));
}

export function lookScreen() {
  const { card, category, has_roles } = view();
  if (isHeld()) lookedInRound = room().round;
  const disabled = lookedInRound !== room().round;
  return scene(
    "look",
    card ? _("Look in secret") : _("The cards are dealt"),
    [
      h("div.topline", categoryTag(category), clock()),
      card ? heldCard(card, has_roles) : picture("liar", "emblem"),
      cast(),
    ],
    [isAwaited() ? primary(_("I am ready"), () => act({ type: "ready" }), { disabled }) : waitingLine()],
  );
}

export function describeScreen() {
  const { category, said, speakers, awaited } = view();
  const [speaker] = awaited;
  const line = isAwaited()
    ? _("Your turn to speak")
    : _("%(name)s describes it", { name: people.name(speaker) });
  return scene(
    "describe",
    turnsTitle(said.length, room().seats.length, speakers.length),
    [
      categoryTag(category),
      spotlight(people, speaker, line, clock()),
      isAwaited() && howToDescribe(),
      lineup(people, order(), speaker, notes),
      cast(),
    ],
    [
      peek(),
      isAwaited() && [
        room().typing && lineForm(_("Or type your description"), (text) => act({ type: "describe", text })),
        primary(_("I said it aloud"), () => act({ type: "describe" })),
      ],
    ],
  );
}

export function voteScreen() {
  const { candidates, counted, accused, places, ballot: sent } = view();
  const runoff = counted.length > 0;
  const vote = `${room().round} ${runoff}`;
  const picked = draft.vote === vote ? draft.seats : (sent ?? []);
  const isSent =
    sent !== null && sent.length === picked.length && picked.every((seat) => sent.includes(seat));
  /** @param {number[]} seats */
  const pick = (seats) => {
    draft = { vote, seats };
  };
  const voting = mySeat() !== null;
  const shown = order().filter((seat) => candidates.includes(seat) && seat !== mySeat());
  const advice = runoff
    ? _("A tie. Vote again between: %(names)s", { names: namesOf(people, candidates) })
    : _("Talk it over, then vote. Votes stay secret until all are in.");
  const label = sent ? _("Change my vote") : _("Cast my vote");
  return scene(
    runoff ? "runoff" : "vote",
    whoLine(places),
    [
      h("div.spotlight.brief", h("p", advice), clock()),
      accused.length > 0 && hint(_("Already accused: %(names)s", { names: namesOf(people, accused) })),
      voting ? ballot(people, shown, picked, places, pick, notes) : lineup(people, shown, null, notes),
      runoff && h("section.panel", { "aria-label": _("The vote") }, tally(people, counted[0])),
      live.chat.length > 0 && latestChat(3),
    ],
    [
      peek(),
      voting && !isSent
        ? primary(label, () => act({ type: "vote", seats: picked, runoff }), {
            disabled: picked.length < places,
          })
        : waitingLine(),
    ],
  );
}
