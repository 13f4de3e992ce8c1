/** The few decisions that the page makes itself. They pass the same table of cases as the Python engine. */

import { book } from "./rulebook.js";

/** @typedef {{mayor: number, cards: string[], copied: number | null}} Deal */
/** @typedef {(number | null)[]} Pointings by seat: whom that player points at */
/** @typedef {{ending: string, team: import("./rulebook.js").Team, accused: number[], winners: number[]}} Verdict */

const SYLLABLES_PER_CONSONANT = 21 * 28;

/** @template T @param {T[]} items @param {T} wanted */
export const count = (items, wanted) => items.filter((item) => item === wanted).length;

/** @param {number} players @param {string[]} mix */
export function mixProblem(players, mix) {
  const teams = mix.map((role) => book().roles[role].team);
  const kept = {
    players: players in book().default_mixes,
    size: mix.length === players + 1,
    mayor: count(mix, "mayor") === 1,
    doppelganger: count(mix, "doppelganger") <= 1,
    seer: mix.some((role) => book().sighted.includes(role)),
    werewolf: mix.includes("werewolf"),
    outnumbered: count(teams, "village") > count(teams, "wolves"),
  };
  return Object.entries(kept).find(([, holds]) => !holds)?.[0] ?? null;
}

/**
 * Deal a deck whose last card is the spare. Null means that it must be shuffled again.
 * @param {string[]} deck @param {number | null} lastMayor @returns {Deal | null}
 */
export function handOut(deck, lastMayor) {
  const cards = deck.slice(0, -1);
  const mayor = cards.indexOf("mayor");
  if (mayor >= 0) cards[mayor] = deck[cards.length];
  else if (lastMayor === null) return null;
  else return { mayor: (lastMayor + 1) % cards.length, cards, copied: null };
  return { mayor, cards, copied: null };
}

/** @param {string[]} mix @param {boolean} cardsOnTable */
export function script(mix, cardsOnTable) {
  const mayBePack = count(mix, "werewolf") + count(mix, "doppelganger") > 1;
  return book().steps.filter(
    (step) =>
      (step.role === null || mix.includes(step.role)) &&
      (mayBePack || !step.pack_only) &&
      (cardsOnTable || !step.cards_only),
  );
}

/** @param {Deal} deal @param {number} seat */
export function roleOf(deal, seat) {
  if (deal.cards[seat] !== "doppelganger") return deal.cards[seat];
  return deal.copied === null ? "villager" : deal.cards[deal.copied];
}

/** @param {Deal} deal @param {string[]} roles */
export const seatsOf = (deal, roles) =>
  [...deal.cards.keys()].filter((seat) => roles.includes(roleOf(deal, seat)));

/** @param {string} phrase */
export function initials(phrase) {
  /** @param {string} letter @param {number} place */
  const initial = (letter, place) => {
    if (!/[가-힣]/.test(letter)) return place === 0 ? letter.toUpperCase() : "";
    const syllable = letter.charCodeAt(0) - "가".charCodeAt(0);
    return book().initial_consonants[Math.floor(syllable / SYLLABLES_PER_CONSONANT)];
  };
  const words = phrase.normalize("NFC").split(/\s+/);
  return words
    .map((word) => (word.match(/[\p{L}\p{N}]/gu) ?? []).map(initial).join(""))
    .filter(Boolean)
    .join(" ");
}

/** What a role reads of the word. @param {string} role @param {string} mayorsRole @param {string} word */
export function reading(role, mayorsRole, word) {
  const reads =
    book().reads[role === "apprentice" && book().sighted.includes(mayorsRole) ? mayorsRole : role];
  return { word: reads === "word" ? word : null, initials: reads === "initials" ? initials(word) : null };
}

/** @param {Deal} deal @param {number} seat @param {string} word */
export function sight(deal, seat, word) {
  const role = roleOf(deal, seat);
  return {
    ...reading(role, roleOf(deal, deal.mayor), word),
    ...(seat === deal.mayor && { word }),
    players: seatsOf(deal, book().recognises[role] ?? []).filter((other) => other !== seat),
  };
}

/** @param {Deal} deal */
function prey(deal) {
  const sighted = seatsOf(deal, book().sighted);
  const apprentices = seatsOf(deal, ["apprentice"]);
  if (!apprentices.length || !sighted.includes(deal.mayor)) return sighted;
  return [...sighted.filter((seat) => seat !== deal.mayor), ...apprentices];
}

/** @param {Deal} deal @param {Pointings} pointings */
export function judgeHunt(deal, pointings) {
  const targets = seatsOf(deal, ["werewolf"]).map((wolf) => pointings[wolf]);
  const accused = [...deal.cards.keys()].filter((seat) => targets.includes(seat));
  const caught = prey(deal).some((seat) => accused.includes(seat));
  return verdict(deal, caught ? "seer_caught" : "seer_safe", accused);
}

/** @param {Deal} deal @param {Pointings} pointings */
export function judgeVote(deal, pointings) {
  const votes = deal.cards.map((_card, seat) => count(pointings, seat));
  const most = Math.max(...votes);
  if (most < 2) return verdict(deal, "vote_split", []);
  const accused = [...votes.keys()].filter((seat) => votes[seat] === most);
  const caught = members(deal, "wolves").some((seat) => accused.includes(seat));
  return verdict(deal, caught ? "wolf_caught" : "wolf_safe", accused);
}

/** @param {Deal} deal @param {string} team */
function members(deal, team) {
  return [...deal.cards.keys()].filter((seat) => book().roles[roleOf(deal, seat)].team === team);
}

/** @param {Deal} deal @param {string} ending @param {number[]} accused @returns {Verdict} */
function verdict(deal, ending, accused) {
  const { team } = book().endings[ending];
  return { ending, team, accused, winners: members(deal, team) };
}
