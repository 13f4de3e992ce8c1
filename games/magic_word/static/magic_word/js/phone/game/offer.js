/** The Mayor's choice of word. */

import { book } from "../../../../kit/js/i18n.js";
import { remember } from "../../../../supply/js/pool.js";
import { change, round } from "./round.js";
import { roleOf } from "./rules.js";

export function mayorsRole() {
  const { deal, mayorsRole: tapped } = round();
  return deal ? roleOf(deal, deal.mayor) : tapped;
}

export function makeOffer() {
  const { supply, setup, offer } = round();
  if (offer.length) return;
  const words = book().sighted.includes(mayorsRole()) ? supply.easier : supply.usual;
  show(words.slice(0, setup.numbers.offer), words.slice(setup.numbers.offer));
}

export const askForOthers = () => show(round().others, []);

/** A pick that is not made in time is the first word. */
export function settleWord() {
  const word = round().word || round().offer[0].text;
  change({ word });
  remember([word]);
}

/** @param {import("./round.js").Drawn[]} offer @param {import("./round.js").Drawn[]} others */
function show(offer, others) {
  change({ offer, others, word: "" });
  remember(offer.filter(({ short }) => !short).map(({ text }) => text));
}
