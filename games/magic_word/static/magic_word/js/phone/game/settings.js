import { book } from "../../../../kit/js/i18n.js";
import { Stored } from "../../../../kit/js/storage.js";
import { TEEN_AGE } from "../../../../supply/js/selection.js";
import { count } from "./rules.js";

/**
 * @typedef {object} Setup what a link can carry to another table
 * @property {string} mode one of MODES
 * @property {number} players
 * @property {number | null} wolves null follows the number of players
 * @property {string[]} roles the switched-on cards
 * @property {number[]} tiers
 * @property {string[]} lists codes, or LIBRARY
 * @property {number | null} age
 * @property {boolean} everyWord
 * @property {Record<string, number>} numbers the engine's settings: times and counts
 * @property {number[]} warnings seconds left at which to warn
 */
/** @typedef {{names: string[], voices: Record<string, string>, voiceVolume: number, musicVolume: number}} Device */

/** Cards on the table; the phone deals; the phone deals and is passed round instead of narrating. */
export const MODES = ["cards", "phone", "silent"];
export const TIERS = [1, 2, 3, 4];
export const WARNINGS = [60, 30, 10];
export const MAX_WOLVES = 9;
export const YOUNGEST_AGE = 3;
export const ADULT_AGE = 18;
/** Stands for the four general starter lists in the page's language. */
export const LIBRARY = "LIBRARY";
export const OPTIONAL_ROLES = Object.keys(book().roles).filter(
  (role) => !["mayor", "werewolf", "villager"].includes(role),
);

/** @type {Setup} */
export const DEFAULT_SETUP = {
  mode: "phone",
  players: 5,
  wolves: null,
  roles: ["seer"],
  tiers: [1, 2],
  lists: [LIBRARY],
  age: null,
  everyWord: false,
  numbers: book().defaults,
  warnings: WARNINGS,
};

export const setup = new Stored("setup", DEFAULT_SETUP);
export const device = new Stored(
  "device",
  /** @type {Device} */ ({ names: [], voices: {}, voiceVolume: 1, musicVolume: 0.5 }),
);

/** @param {Partial<Setup>} changes */
export function changeSetup(changes) {
  const { lists, everyWord, age } = setup.value;
  // Lifting the age was a decision about the lists and players of then. It passes to no new list, nor to children.
  const addsList = changes.lists?.some((code) => code !== LIBRARY && !lists.includes(code));
  const addsChildren = (changes.age ?? TEEN_AGE) < TEEN_AGE && (age ?? TEEN_AGE) >= TEEN_AGE;
  const next = { ...setup.value, everyWord: everyWord && !addsList && !addsChildren, ...changes };
  setup.set({ ...next, lists: next.lists.length ? next.lists : [LIBRARY] });
}

/** @param {Partial<Device>} changes */
export const changeDevice = (changes) => device.set({ ...device.value, ...changes });

/** @template T @param {T[]} items @param {T} item */
export const toggled = (items, item) =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item];

/** @param {Setup} chosen */
export const wolvesOf = ({ wolves, players }) => wolves ?? count(book().default_mixes[players], "werewolf");

/** The chosen cards, with Villagers to fill. @param {Setup} chosen @returns {string[]} */
export function mixOf(chosen) {
  const roles = chosen.roles.flatMap((role) => (role === "mason" ? [role, role] : [role]));
  const cards = ["mayor", ...roles, ...Array(wolvesOf(chosen)).fill("werewolf")];
  return [...cards, ...Array(Math.max(0, chosen.players + 1 - cards.length)).fill("villager")];
}
