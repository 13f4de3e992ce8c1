/** Which words a turn gets, and in what order. */

/** @typedef {import("./turn.js").Card} Card */
/** @typedef {{pictures: boolean, forbidden: number}} Needs `forbidden` is the most to show */

/** The card as it is shown, with nothing that the turn does not use. @param {Card} word @param {Needs} needs @returns {Card} */
const cardOf = ({ key, text, emoji, forbidden = [], aliases = [] }, needs) => ({
  key,
  text,
  emoji: needs.pictures ? emoji : undefined,
  forbidden: forbidden.slice(0, needs.forbidden),
  aliases,
});

/**
 * New words come first, and of those the ones that have what the turn needs. Words that have come up follow, so
 * that a short list does not cut a turn short; those that this game showed longest ago lead.
 * @param {Card[]} words shuffled
 * @param {{fresh: Set<string>, shown: string[], suited?: Set<string>}} known keys; `shown` in this game, in order
 * @param {Needs} needs @param {number} count
 */
export function deal(words, { fresh, shown, suited }, needs, count) {
  const lastShown = new Map(shown.map((key, index) => [key, index + 1]));
  /** @param {Card} word */
  const rank = ({ key, emoji, forbidden }) => [
    Number(!fresh.has(key)),
    lastShown.get(key) ?? 0,
    Number(needs.pictures && !emoji),
    Number(needs.forbidden > 0 && !forbidden?.length),
    Number(!suited?.has(key)),
  ];
  return words
    .map((word) => ({ word, rank: rank(word) }))
    .sort((a, b) => a.rank.map((each, at) => each - b.rank[at]).find(Boolean) ?? 0)
    .slice(0, count)
    .map(({ word }) => cardOf(word, needs));
}
