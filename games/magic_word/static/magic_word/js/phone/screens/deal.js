/** Passing the phone round in place of cards. */

import { hint, primary, quiet } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { bigWord, picture, progressDots } from "/static/kit/js/pieces.js";
import { roleCard, teamLine } from "../../parts/cards.js";
import { book } from "../../rulebook.js";
import { roleOf, sight } from "../../rules.js";
import { beginDay } from "../game/day.js";
import { beginNight } from "../game/night.js";
import { makeOffer, mayorsRole, settleWord } from "../game/offer.js";
import { change, inSeconds, nameOf, round, seats, secondsLeft } from "../game/round.js";
import { frame, isUncovered, uncover } from "./frame.js";
import { wordOffer } from "./night.js";

/** @typedef {import("../../rules.js").Deal} Deal */

const theDeal = () => /** @type {Deal} */ (round().deal);
const isSilent = () => round().setup.mode === "silent";

/** The card is turned in the middle and put away at the bottom, so a double tap cannot turn the next one. */
export function dealScreen() {
  const { turn } = round();
  const name = nameOf(turn);
  if (!isUncovered()) {
    return frame(
      { key: `pass-${turn}`, sky: "night", title: _("Pass the phone to %(name)s", { name }) },
      [faceDown(_("Tap to see your card"), turnCard)],
      [progressDots(seats().length, turn), hint(_("Let nobody else see the screen."))],
    );
  }
  const wait = isSilent() ? Math.ceil(secondsLeft()) : 0;
  const label = wait ? _("Keep looking… %(seconds)s", { seconds: wait }) : _("Hide and pass on");
  return frame({ key: `card-${turn}`, sky: "night", title: name }, faceUp(turn), [
    primary(label, passOn, { disabled: wait > 0 }),
  ]);
}

/** @param {string} label @param {() => void} onclick */
const faceDown = (label, onclick) =>
  h("button.face-down", { type: "button", onclick }, picture("card-back"), h("span", label));

/** In a silent night everyone must look for the same time, however little there is to read. */
function turnCard() {
  uncover();
  change({ deadline: inSeconds(round().setup.numbers.step_seconds) });
}

function passOn() {
  const turn = round().turn + 1;
  change(turn < seats().length ? { turn } : { phase: "ready" });
}

/** @param {number} seat */
function faceUp(seat) {
  const deal = theDeal();
  const isMayor = seat === deal.mayor;
  const role = isMayor || isSilent() ? roleOf(deal, seat) : deal.cards[seat];
  const { power, team } = book().roles[role];
  return [
    h("div.hand", { class: isSilent() && "small" }, isMayor && roleCard("mayor"), roleCard(role)),
    isMayor && h("p.line", _("You are the Mayor. Keep your other role secret.")),
    teamLine(team),
    h("p.power", isMayor && role === "villager" ? book().roles.mayor.power : power),
    isSilent() && h("div.plate", ...nightNews(deal, seat)),
  ];
}

/** @param {Deal} deal @param {number} seat */
function nightNews(deal, seat) {
  const { word, initials, players } = sight(deal, seat, round().word);
  const { taps } = round();
  const things = seats().filter((thing) => taps[thing] === seat);
  const copied = deal.cards[seat] === "doppelganger" ? deal.copied : null;
  const lines = [
    copied !== null && _("As the Doppelganger, you copied %(name)s.", { name: nameOf(copied) }),
    players.length && _("In the dark you recognise: %(names)s", { names: players.map(nameOf).join(", ") }),
    seat in taps && _("You tap the shoulder of %(name)s.", { name: nameOf(taps[seat]) }),
    ...things.map((thing) => _("%(name)s, the Thing, taps your shoulder.", { name: nameOf(thing) })),
    initials && _("The first letters are"),
    word && _("The magic word is"),
  ].filter(Boolean);
  const reads = word ?? initials;
  if (!lines.length) return [h("p", _("You sleep soundly and learn nothing."))];
  return [lines.map((line) => h("p", line)), reads && bigWord(reads)];
}

export function readyScreen() {
  const { deal, word, turn } = round();
  const title = deal ? _("The Mayor is %(name)s", { name: nameOf(deal.mayor) }) : _("The village wakes");
  const [advice, label, go] = nextAfterReady();
  return frame(
    { key: "ready", sky: word ? "day" : "night", title },
    [h("div.hand", roleCard("mayor")), h("p.line", advice)],
    [
      primary(label, go),
      turn > 0 && quiet(_("Pass the phone round again"), () => change({ phase: "deal", turn: 0 })),
    ],
  );
}

/** @returns {[string, string, () => void]} */
function nextAfterReady() {
  if (round().word) {
    return [_("Mayor, pick up the phone and keep it: it can show the word."), _("Begin the day"), beginDay];
  }
  if (!isSilent()) {
    return [
      _("Turn the sound up and lay the phone where everyone can read it."),
      _("Begin the night"),
      beginNight,
    ];
  }
  return [
    _("The Mayor chooses the word in private. Then the phone goes round once."),
    _("The Mayor has the phone"),
    () => change({ phase: "pick" }),
  ];
}

/** The Mayor's pick in a silent night. */
export function pickScreen() {
  const title = _("Choose the magic word.");
  if (!isUncovered()) {
    const open = () => {
      uncover();
      makeOffer();
    };
    return frame(
      { key: "pick-covered", sky: "night", title },
      [faceDown(_("Tap to see the words"), open)],
      [hint(_("Let nobody else see the screen."))],
    );
  }
  const done = () => {
    settleWord();
    change({ phase: "deal" });
  };
  return frame(
    { key: "pick", sky: "night", title },
    [h("p.power", _("Your secret role")), h("div.hand.small", roleCard(mayorsRole())), wordOffer()],
    [primary(_("Hide and pass on"), done, { disabled: !round().word })],
  );
}
