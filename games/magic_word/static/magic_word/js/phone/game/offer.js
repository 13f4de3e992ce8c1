/** The Mayor's choice of word. */

import { sample } from "/static/kit/js/random.js";
import { fresh, remember } from "/static/supply/js/phone/pool.js";
import { book } from "../../rulebook.js";
import { roleOf } from "../../rules.js";
import { change, round } from "./round.js";
import { setup } from "./settings.js";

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

/**
 * Two offers' worth of words for an ordinary Mayor, and of easier ones for a sighted Mayor: the easiest of a
 * larger handful that reaches one tier further down.
 */
export function drawSupply() {
  const { tiers, numbers } = setup.value;
  const wanted = 2 * numbers.offer;
  const handful = sample(fresh({ ...setup.value, tiers: [...tiers, Math.min(...tiers) - 1] }), 4 * wanted);
  const easiest = handful.sort((a, b) => a.tier - b.tier || a.age - b.age).slice(0, wanted);
  /** @param {import("/static/supply/js/phone/pool.js").Candidate[]} words */
  const drawn = (words) => words.map(({ text, short }) => ({ text, short }));
  return { usual: drawn(sample(fresh(), wanted)), easier: drawn(sample(easiest)) };
}
