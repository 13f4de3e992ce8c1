import { choice, hint } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { bigWord, picture } from "/static/kit/js/pieces.js";
import { chosenVoice, narrator } from "/static/kit/js/voice.js";
import { offerOf, roleCard } from "../../parts/cards.js";
import { book } from "../../rulebook.js";
import { reading } from "../../rules.js";
import { mixOf } from "../../setup.js";
import { copyable, currentStep, holdSeconds } from "../game/night.js";
import { askForOthers, mayorsRole } from "../game/offer.js";
import { change, nameOf, round, secondsLeft } from "../game/round.js";
import { frame } from "./frame.js";

export function nightScreen() {
  const step = currentStep();
  const left = step.beats ? Math.min(1, secondsLeft() / holdSeconds()) : 0;
  const unheard = !chosenVoice() || narrator.outcome === "stalled";
  return frame(
    { key: `night-${step.id}`, sky: step.id === "dawn" ? "day" : "night", title: _("Night") },
    // A hidden tab's last picture is what a phone shows in its task switcher.
    document.hidden ? [] : stage(step),
    [
      h("p.line", { role: "alert" }, step.line),
      h("div.fuse", { class: !step.beats && "unlit", vars: { left: left.toFixed(3) } }),
      unheard && hint(_("The narrator is silent. Someone who is not playing can read these lines aloud.")),
    ],
  );
}

/** @param {import("../../rulebook.js").Step} step @returns {Child[]} */
function stage({ id, role, beats }) {
  const { deal, word } = round();
  if (!beats || !role) return [picture(id === "dawn" ? "sun" : "moon", "emblem")];
  if (id === "mayor_role") return [secretRoles()];
  if (id === "mayor_picks") return [wordOffer(), hint(_("If you tap none, it is the first."))];
  if (id === "doppelganger" && deal) return [copying(deal)];
  const seen = id === "mayor" ? { word, initials: null } : reading(id, mayorsRole(), word);
  const text = seen.word ?? seen.initials;
  if (!text && id !== "apprentice") return [h("div.hand", roleCard(role))];
  return [twoSided(text ?? _("Not tonight"), role, !text)];
}

/** Once for each side of the table. @param {string} text @param {string} role @param {boolean} faint */
function twoSided(text, role, faint) {
  return h(
    "div.two-sided",
    { class: faint && "faint" },
    bigWord(text, { class: "upside-down", "aria-hidden": true }),
    picture(role, "medallion"),
    bigWord(text),
  );
}

function secretRoles() {
  const roles = [...new Set(mixOf(round().setup))].filter((role) => role !== "mayor");
  return h(
    "div.role-grid.to-tap",
    { class: roles.length <= 4 ? "few" : roles.length > 9 && "many" },
    roles.map((role) =>
      choice(roleCard(role), round().mayorsRole === role, () => change({ mayorsRole: role })),
    ),
  );
}

export function wordOffer() {
  const { offer, others, word } = round();
  const words = offer.map(({ text }) => text);
  return offerOf(words, word, (text) => change({ word: text }), others.length > 0 && askForOthers);
}

/** @param {import("../../rules.js").Deal} deal */
function copying(deal) {
  if (deal.copied !== null) {
    const role = deal.cards[deal.copied];
    const name = { name: nameOf(deal.copied) };
    const how = round().copiedByChance
      ? _("You tapped nobody, so the phone chose %(name)s.", name)
      : _("As the Doppelganger, you copied %(name)s.", name);
    return becoming(role, how);
  }
  const others = copyable(deal);
  if (!others.length) return becoming("villager", _("A Mayor copies nobody, and counts as a Villager."));
  const copy = (/** @type {number} */ seat) =>
    choice(nameOf(seat), false, () => change({ deal: { ...deal, copied: seat } }));
  return [h("p.line", _("Tap the player to copy.")), h("div.names", others.map(copy))];
}

/** @param {string} role @param {string} how */
const becoming = (role, how) => [
  h("p.line", how),
  h("div.hand.small", roleCard(role)),
  h("p.power", book().roles[role].power),
];
