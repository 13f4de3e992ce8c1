/** The Mayor's choice of word. */

import { bare } from "/static/client/same-word.js";
import { sample } from "/static/kit/js/random.js";
import { Stored } from "/static/kit/js/storage.js";
import { fresh, remember } from "/static/supply/js/phone/pool.js";
import { book } from "../../rulebook.js";
import { roleOf } from "../../rules.js";
import { change, round } from "./round.js";
import { setup } from "./settings.js";

/** @typedef {import("/static/supply/js/phone/pool.js").Candidate} Candidate */

const REMEMBERED_OFFERS = 5000;

/** A short list uses up only the word that is picked. The rest wait here, the longest-waiting first. */
const passedOver = new Stored("passedOver", /** @type {string[]} */ ([]));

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
  const keys = offer.filter(({ short }) => short).map(({ text }) => bare(text));
  passedOver.set(
    [...passedOver.value.filter((key) => !keys.includes(key)), ...keys].slice(-REMEMBERED_OFFERS),
  );
}

/** Words that were never offered come first, then those that have waited longest. @param {Candidate[]} words */
function inTurn(words) {
  const places = new Map(passedOver.value.map((key, place) => [key, place]));
  return words.sort((a, b) => (places.get(a.key) ?? -1) - (places.get(b.key) ?? -1));
}

/**
 * Two offers' worth of words for an ordinary Mayor, and of easier ones for a sighted Mayor: the easiest of a
 * larger handful that reaches one tier further down.
 */
export function drawSupply() {
  const { tiers, numbers } = setup.value;
  const wanted = 2 * numbers.offer;
  const wider = fresh({ ...setup.value, tiers: [...tiers, Math.min(...tiers) - 1] });
  const handful = inTurn(sample(wider)).slice(0, 4 * wanted);
  const easiest = inTurn(handful.sort((a, b) => a.tier - b.tier || a.age - b.age)).slice(0, wanted);
  /** @param {Candidate[]} words */
  const drawn = (words) =>
    inTurn(sample(words))
      .slice(0, wanted)
      .map(({ text, short }) => ({ text, short }));
  return { usual: drawn(fresh()), easier: drawn(easiest) };
}
