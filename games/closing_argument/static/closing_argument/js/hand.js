/** Your cards, and what you can do with them now. */

import { bound, button, primary, textField } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _, ngettext } from "/static/kit/js/i18n.js";
import { room, waitingFor } from "/static/rooms/js/state.js";
import { unpaid } from "./benches.js";
import { cardFace, cardName, flavour, kindLine } from "./cards.js";
import { EFFECTS } from "./faces.js";
import { HAND_LIMIT, isAwaited, isOpening, move, trial, view } from "./view.js";

/** @typedef {import("./view.js").Brief} Brief */
/** @typedef {import("./view.js").Card} Card */

const MAX_STORY = 80;
const KINDS = ["person", "evidence", "special"];

/** A card can be picked, and its story typed, while waiting for one's move. */
let picked = "";
let story = "";

/** On a short screen, a trial matters more than the heading above it. */
export function showTheFloor() {
  const inTrial = ["argue", "hidden", "verdict"].includes(view().phase);
  if (inTrial) requestAnimationFrame(() => scrollTo(0, document.body.scrollHeight));
}

/** @param {Card} card @param {Brief} me */
const isPlayable = (card, me) => me.playable.some(({ id }) => id === card.id);

export function desk() {
  const me = view().brief;
  if (!me) return [h("p.prompt", waitingLine())];
  const card = me.cards.find(({ id }) => id === picked && view().phase !== "verdict");
  if (!card) picked = story = "";
  return [
    card
      ? pickedCard(card, me)
      : h("p.prompt", { class: isAwaited() && "urging", role: "status" }, prompt(me)),
    view().phase !== "verdict" && fan(me),
    h(
      "div.pair.moves",
      { "data-meaning": view().step },
      card && isPlayable(card, me) ? playButton(card) : otherMoves(me),
    ),
  ];
}

const waitingLine = () => waitingFor(view().awaited);

/** @param {Brief} me */
function prompt(me) {
  const { phase } = view();
  if (me.face_down) return _("Your hidden card: %(name)s", { name: cardName(me.face_down.card) });
  if (phase === "bargain" && me.split[me.seat] === 0) return unpaid();
  if (Object.keys(me.purses).length) return _("You lead this side. Offer shares to win allies.");
  if (!isAwaited()) return waitingLine();
  if (phase === "turn" && !me.may_draw) return _("Everyone has drawn, so you must prosecute.");
  if (phase === "turn" && !me.may_prosecute) return _("You need a person card to prosecute.");
  if (phase === "argue" && isOpening() && !me.playable.length)
    return _("You have no witness or evidence, so your side must open.");
  if (phase === "argue" && isOpening()) return _("Open with a witness or evidence.");
  const extra = me.cards.length - HAND_LIMIT;
  return {
    turn: _("Draw two cards, or bring someone to trial."),
    discard: ngettext("Pick %(count)s card to discard.", "Pick %(count)s cards to discard.", extra),
    accuse: _("Pick a suspect. Higher raises the pot."),
    bargain: _("Pick a side, or the court will pick for you."),
    argue: _("Pick a card to lay, or call Hidden."),
    hidden: _("Pick your side's face-down card."),
    verdict: "",
    over: "",
  }[phase];
}

/** @param {Brief} me */
function fan(me) {
  const sorted = [...me.cards].sort(
    (a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || a.number - b.number,
  );
  /** @param {Card} card */
  const held = (card) =>
    h(
      "button.held",
      {
        type: "button",
        key: card.id,
        class: me.playable.length > 0 && (isPlayable(card, me) ? "playable" : "idle"),
        "aria-pressed": card.id === picked,
        "aria-label": [cardName(card), kindLine(card), isPlayable(card, me) && _("playable")]
          .filter(Boolean)
          .join(", "),
        onclick: () => {
          picked = card.id === picked ? "" : card.id;
          showTheFloor();
        },
      },
      cardFace(card),
    );
  return h("div.fan", { role: "group", "aria-label": _("Your hand") }, sorted.map(held));
}

/** @param {Card} card @param {Brief} me */
function pickedCard(card, me) {
  const label = _("Add a line of story, if you like");
  const telling = room().typing && ["accuse", "argue", "hidden"].includes(view().phase);
  const typed = bound(story, (text) => {
    story = text;
  });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    return isPlayable(card, me) && play(card);
  };
  return h(
    "form.picked",
    { onsubmit },
    h("p", h("b", cardName(card)), " ", h("span.tag", kindLine(card))),
    EFFECTS[card.face] && h("p.effect", EFFECTS[card.face]),
    h("p.flavour", flavour(card)),
    telling && textField(label, { maxlength: MAX_STORY, enterkeyhint: "send", ...typed }),
  );
}

/** @param {Card} card */
function play(card) {
  const text = room().typing && view().phase !== "discard" && story.trim();
  return move("play", { card: card.id, ...(text && { text }) });
}

/** @param {Card} card */
function playButton(card) {
  /** @type {Record<string, string>} */
  const labels = {
    discard: _("Discard it"),
    accuse: _("Accuse"),
    argue: _("Lay it face up"),
    hidden: _("Lay it face down"),
  };
  const putBack = () => {
    picked = "";
  };
  return [button(_("Put it back"), putBack), primary(labels[view().phase], () => play(card))];
}

/** @param {Brief} me */
function otherMoves(me) {
  const { phase, awaited } = view();
  if (Object.keys(me.purses).length) return [button(_("No more deals"), () => move("end_talks"))];
  if (!isAwaited()) return [];
  if (phase === "verdict") return [primary(_("Continue"), () => move("ready"))];
  if (phase === "turn") {
    return [
      button(_("Draw two"), () => move("draw"), { disabled: !me.may_draw }),
      primary(_("Prosecute"), () => move("prosecute"), { disabled: !me.may_prosecute }),
    ];
  }
  if (!me.side || (phase !== "argue" && phase !== "hidden")) return [];
  const partners = trial()[me.side].filter((seat) => seat !== me.seat && awaited.includes(seat));
  const deferred = me.deferring.includes(me.seat);
  const leftToMe = partners.length > 0 && partners.every((seat) => me.deferring.includes(seat));
  return [
    leftToMe && !deferred && h("p.hint", _("Your side leaves it to you.")),
    partners.length > 0 &&
      !leftToMe &&
      button(_("Let my side play"), () => move("defer"), { disabled: deferred }),
    phase === "argue" &&
      !isOpening() &&
      button(_("Call Hidden"), () => move("call_hidden"), { class: "call" }),
  ].filter(Boolean);
}
