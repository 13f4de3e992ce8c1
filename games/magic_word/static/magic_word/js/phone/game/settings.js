import { DEFAULT_WORDS } from "/static/supply/js/choice.js";
import { linkedAmong, linkedNumber, linkWith } from "/static/supply/js/phone/link.js";
import { StoredSetup } from "/static/supply/js/phone/setup.js";
import { book } from "../../rulebook.js";
import { MAX_WOLVES, OPTIONAL_ROLES, USUAL_ROLES, WARNINGS } from "../../setup.js";

/** @typedef {import("../../setup.js").Table & import("/static/supply/js/choice.js").WordChoice & {mode: string}} Setup what a link can carry to another table */

/** Cards on the table; the phone deals; the phone deals and is passed round instead of narrating. */
const MODES = ["cards", "phone", "silent"];

/** @type {Setup} */
const DEFAULT_SETUP = {
  mode: "phone",
  players: 5,
  wolves: null,
  roles: USUAL_ROLES,
  ...DEFAULT_WORDS,
  numbers: book().defaults,
  warnings: WARNINGS,
};

export const setup = new StoredSetup("setup", DEFAULT_SETUP);

/** @param {Partial<Setup>} changes */
export const changeSetup = (changes) => setup.change(changes);

export function setupLink() {
  const { numbers, lists: _lists, ...rest } = setup.value;
  const usual = new Map(Object.entries({ ...DEFAULT_SETUP, ...DEFAULT_SETUP.numbers }));
  const fields = Object.entries({ ...rest, ...numbers });
  return linkWith(
    fields.filter(([name, value]) => name === "players" || String(value) !== String(usual.get(name))),
  );
}

/** @param {URLSearchParams} query */
export function readLink(query) {
  if (!query.has("players")) return null;
  const { limits, defaults } = book();
  /** @param {string} name */
  const number = (name) => linkedNumber(query, name, limits[name]);
  return {
    mode: linkedAmong(query, "mode", MODES)?.[0] ?? DEFAULT_SETUP.mode,
    players: number("players") ?? DEFAULT_SETUP.players,
    wolves: linkedNumber(query, "wolves", [1, MAX_WOLVES]),
    roles: linkedAmong(query, "roles", OPTIONAL_ROLES) ?? USUAL_ROLES,
    numbers: Object.fromEntries(Object.keys(defaults).map((name) => [name, number(name) ?? defaults[name]])),
    warnings: linkedAmong(query, "warnings", WARNINGS) ?? WARNINGS,
  };
}
