/** A set-up as a link. Pasted words travel in the fragment, which a browser does not send to the server. */

import { book, language, setLanguage } from "../../../../kit/js/i18n.js";
import { CODE } from "../../../../supply/js/hub.js";
import { addPasted, pasted } from "../../../../supply/js/pasted.js";
import { TEEN_AGE } from "../../../../supply/js/selection.js";
import {
  ADULT_AGE,
  changeSetup,
  DEFAULT_SETUP,
  LIBRARY,
  MAX_WOLVES,
  MODES,
  OPTIONAL_ROLES,
  setup,
  TIERS,
  WARNINGS,
  YOUNGEST_AGE,
} from "./settings.js";

/** A higher age than this table's, which a link asked for and only the host can accept. */
export const declined = { age: /** @type {number | null} */ (null) };

export function setupLink() {
  const { numbers, lists, ...rest } = setup.value;
  const hubLists = lists.filter((code) => code === LIBRARY || CODE.test(code));
  const fields = Object.entries({ ...rest, ...numbers, lists: hubLists, language: language() });
  const usual = new Map(Object.entries({ ...DEFAULT_SETUP, ...DEFAULT_SETUP.numbers }));
  const unusual = fields.filter(
    ([name, value]) => name === "players" || String(value) !== String(usual.get(name)),
  );
  const query = new URLSearchParams(unusual.map(([name, value]) => [name, String(value)]));
  const fragment = new URLSearchParams();
  for (const list of pasted.value.filter(({ code }) => lists.includes(code))) {
    fragment.append("title", list.title);
    fragment.append("words", list.text);
  }
  const link = new URL(`?${String(query).replaceAll("%2C", ",")}`, location.href);
  link.hash = String(fragment);
  return link.href;
}

/** Take over what the address says, once: a reload must not undo later changes. Says whether it said anything. */
export function followLink() {
  const query = new URLSearchParams(location.search);
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (!query.has("lists") && !query.has("players")) return false;
  history.replaceState(null, "", location.pathname);

  const codes = (query.get("lists") ?? LIBRARY).toUpperCase().split(",");
  const titles = fragment.getAll("title");
  const pastes = fragment
    .getAll("words")
    .flatMap((text, index) => addPasted(titles[index] ?? "", text) ?? []);
  const lists = [...new Set([...codes.filter((code) => code === LIBRARY || CODE.test(code)), ...pastes])];
  const linked = readSetup(query);
  // A list's own Play link asks for the whole list, and leaves the rest of this table's set-up alone.
  const tiers = lists.includes(LIBRARY) ? setup.value.tiers : TIERS;
  changeSetup({ ...(query.has("players") ? linked : { tiers, everyWord: false, age: linked.age }), lists });
  setLanguage(query.get("language") ?? "");
  return true;
}

/** @param {URLSearchParams} query */
function readSetup(query) {
  const { limits, defaults } = book();
  /** @param {string} name @param {number[]} range */
  const number = (name, [least, most] = limits[name]) => {
    const value = Number.parseInt(query.get(name) ?? "", 10);
    return Number.isNaN(value) ? null : Math.min(most, Math.max(least, value));
  };
  /** @template T @param {string} name @param {T[]} allowed */
  const among = (name, allowed) =>
    query.has(name) ? allowed.filter((each) => query.get(name)?.split(",").includes(String(each))) : null;
  const tiers = among("tiers", TIERS);
  // A link may come from anyone, so it can tighten this table's limit but never loosen it.
  const asked = number("age", [YOUNGEST_AGE, ADULT_AGE]);
  const limit = setup.value.age;
  const age = asked === null || limit === null ? (asked ?? limit) : Math.min(asked, limit);
  declined.age = asked === age ? null : asked;
  return {
    mode: among("mode", MODES)?.[0] ?? DEFAULT_SETUP.mode,
    players: number("players") ?? DEFAULT_SETUP.players,
    wolves: number("wolves", [1, MAX_WOLVES]),
    roles: among("roles", OPTIONAL_ROLES) ?? DEFAULT_SETUP.roles,
    tiers: tiers?.length ? tiers : DEFAULT_SETUP.tiers,
    age,
    everyWord: query.get("everyWord") === "true" && (age ?? TEEN_AGE) >= TEEN_AGE,
    numbers: Object.fromEntries(Object.keys(defaults).map((name) => [name, number(name) ?? defaults[name]])),
    warnings: among("warnings", WARNINGS) ?? WARNINGS,
  };
}
