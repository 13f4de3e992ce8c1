import { choice, hint, titled } from "/static/kit/js/controls.js";
import { h, listOf } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { picture, progressDots } from "/static/kit/js/pieces.js";
import { act } from "/static/rooms/js/connection.js";
import { secondsTo } from "/static/rooms/js/parts.js";
import { frame } from "/static/rooms/js/run.js";
import { mySeat, nameOf } from "/static/rooms/js/state.js";
import { offerOf, roleStrip } from "../parts/cards.js";
import { book } from "../rulebook.js";
import { absence } from "./absence.js";
import { faceDown, holdButton, secrets } from "./card.js";
import { isMayor, moment, round, seats, view } from "./view.js";

/** Whom this player tapped. Everyone taps, so that a moving thumb gives nobody away. */
let tapped = { moment: "", seat: 0 };

export function nightScreen() {
  const { hand, step } = round();
  const picking = hand && hand.offer.length > 0;
  const aiming = hand && (step === "doppelganger" || step === "thing");
  const centre = picking
    ? offer(hand)
    : aiming
      ? targets(hand)
      : hand
        ? [faceDown()]
        : [picture("moon", "emblem"), roleStrip(round().mix)];
  return frame(
    { key: "night", sky: "night", title: _("Night") },
    [calling(), h("div.centre", { key: picking || aiming ? step : "" }, centre), secrets()],
    [absence(), (picking || aiming) && holdButton(), ...progress()],
  );
}

function calling() {
  const role = book().steps.find(({ id }) => id === round().step)?.role ?? "mayor";
  return h("div.unmasked.calling", { role: "status" }, picture(role, "medallion"), titled(nightLine()));
}

export function nightLine() {
  const { step, mayor } = round();
  const name = { name: nameOf(mayor) };
  /** @type {Record<string, string>} */
  const lines = {
    doppelganger: _("The Doppelganger takes another's shape."),
    mayor_picks: isMayor()
      ? _("You are the Mayor. Choose the magic word.")
      : _("Mayor %(name)s is choosing the word.", name),
    mayor: _("Mayor %(name)s learns the word by heart.", name),
    seer: _("The Seer reads the word."),
    fortune_teller: _("The Fortune Teller reads the first letters."),
    apprentice: _("The Apprentice waits for the sight."),
    pack: _("The Werewolves find each other."),
    werewolf: _("The Werewolves read the word."),
    minion: _("The Minion learns who the Werewolves are."),
    beholder: _("The Beholder learns who has the sight."),
    mason: _("The Masons find each other."),
    thing: _("The Thing taps a neighbour's shoulder."),
  };
  return lines[step ?? ""];
}

/** @param {import("./view.js").Hand} hand */
function offer({ offer: words, sight, may_ask_for_others }) {
  const pick = (/** @type {string} */ word) => act({ type: "pick", word });
  return [offerOf(words, sight.word, pick, may_ask_for_others && (() => act({ type: "other_words" })))];
}

/** @param {import("./view.js").Hand} hand */
function targets({ card, role }) {
  const me = mySeat() ?? 0;
  const copying = round().step === "doppelganger";
  const acts = copying ? card === "doppelganger" && !isMayor() : role === "thing";
  const others = seats().filter((seat) => seat !== me);
  const neighbours = others.filter((seat) => [1, others.length].includes(Math.abs(seat - me)));
  const chosen = view().chose ?? (tapped.moment === moment() ? tapped.seat : null);
  /** @param {number} seat */
  const tap = async (seat) => {
    if (chosen !== null) return;
    tapped = { moment: moment(), seat };
    if (acts) await act({ type: copying ? "copy" : "tap", target: seat });
  };
  const allowed = copying ? others.filter((seat) => seat !== round().mayor) : neighbours;
  return [
    h("p.line", copying ? _("Everyone, tap a player.") : _("Everyone, tap a neighbour.")),
    listOf("div.names", allowed, (seat) => choice(nameOf(seat), seat === chosen, () => tap(seat))),
    hint(
      _("It counts only if this is your role. The rest tap so that nobody can tell."),
      copying && ` ${_("With no tap, chance chooses.")}`,
    ),
  ];
}

function progress() {
  const { steps, seconds } = view();
  const { step, deadline, hand } = round();
  const place = steps.indexOf(step ?? "");
  const whole = place ? seconds : seconds * 1.5;
  return [
    h("div.fuse", { key: step, vars: { left: Math.min(1, secondsTo(deadline) / whole) } }),
    progressDots(steps.length, place),
    hand && hint(_("Everyone keep looking at your card, so that nobody can tell who is reading.")),
  ];
}
