/** Cards from the supply. */

import { language } from "/static/kit/js/i18n.js";
import { sample } from "/static/kit/js/random.js";
import { LIBRARY } from "/static/supply/js/choice.js";
import { forgetPool, fresh, freshTotal, playable } from "/static/supply/js/phone/pool.js";
import { shelf } from "/static/supply/js/phone/shelf.js";
import { deal } from "../rules/deck.js";
import { needsOf, setup } from "./settings.js";

/** The general library holds many words that cannot be mimed or drawn. @type {Record<string, string>} */
const THEMES = { mime: "actions", draw: "drawing" };

/** The set-up with the theme that suits a kind of turn, if the host left the choice to the library. @param {string} kind */
function themed(kind) {
  const theme = Object.values(shelf.value.lists).find(
    ({ starter }) => starter === `${language()}/${THEMES[kind]}`,
  );
  return theme && String(setup.value.lists) === LIBRARY ? { ...setup.value, lists: [theme.code] } : null;
}

/** @param {import("../rules/turn.js").Slot} slot @param {import("../rules/turn.js").Turn[]} turns so far */
export function deckFor({ kind, seconds }, turns) {
  if (!freshTotal()) forgetPool();
  const theme = themed(kind);
  const suited = theme ? fresh(theme) : [];
  const words = new Map([...playable(setup.value), ...suited].map((word) => [word.key, word]));
  const known = {
    fresh: new Set([...fresh(), ...suited].map(({ key }) => key)),
    suited: new Set(suited.map(({ key }) => key)),
    shown: turns.flatMap(({ played }) => played.map(({ card }) => card.key)),
  };
  return deal(sample([...words.values()]), known, needsOf(kind === "explain"), 2 * seconds);
}

/** A bowl is explained freely, since its words must be learned for the later rounds. */
export const fillBowl = () =>
  deal(sample(fresh()), { fresh: new Set(), shown: [] }, needsOf(false), setup.value.bowlWords);
