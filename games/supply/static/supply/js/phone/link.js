/** The words' part of a link. Pasted words travel in the fragment, which a browser does not send to the server. */

import { ADULT_AGE, TEEN_AGE } from "/static/client/selection.js";
import { button } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _, borrowLanguage, language } from "/static/kit/js/i18n.js";
import { DEFAULT_WORDS, LIBRARY, TIERS, YOUNGEST_AGE } from "../choice.js";
import { CODE } from "../hub.js";
import { addPasted, addSealed, pasted } from "./pasted.js";
import { changeWords, chosenWords } from "./setup.js";

/** A higher age than this table's, which a link asked for and only the host can accept. */
const declined = { age: /** @type {number | null} */ (null) };

/** The lists that a link brought when this page opened, and whether it named any that could not be read. */
export const linked = { lists: /** @type {string[]} */ ([]), damaged: false };

/** @param {string} code */
const travelsByCode = (code) => code === LIBRARY || CODE.test(code);

/** A link to this page with the chosen lists. @param {[string, unknown][]} fields the rest of its query */
export function linkWith(fields) {
  const { lists } = chosenWords();
  const query = new URLSearchParams(fields.map(([name, value]) => [name, String(value)]));
  if (String(lists) !== LIBRARY) query.set("lists", String(lists.filter(travelsByCode)));
  query.set("language", language());
  const fragment = new URLSearchParams();
  for (const list of pasted.value.filter(({ code }) => lists.includes(code))) {
    fragment.append(list.sealed ? "surprise" : "title", list.title);
    fragment.append(list.sealed ? "sealed" : "words", list.sealed ?? list.text);
  }
  const link = new URL(`?${String(query).replaceAll("%2C", ",")}`, location.href);
  link.hash = String(fragment);
  return link.href;
}

/** A whole number within a range, or null. @param {URLSearchParams} query @param {string} name @param {number[]} range */
export function linkedNumber(query, name, [least, most]) {
  const value = Number.parseInt(query.get(name) ?? "", 10);
  return Number.isNaN(value) ? null : Math.min(most, Math.max(least, value));
}

/** Those of the allowed values that are named. @template T @param {URLSearchParams} query @param {string} name @param {T[]} allowed */
export const linkedAmong = (query, name, allowed) =>
  query.has(name) ? allowed.filter((each) => query.get(name)?.split(",").includes(String(each))) : null;

/**
 * Take over what the address says, once: a reload must not undo later changes. Says whether it said anything.
 * @param {(query: URLSearchParams) => object | null} [readSetup] the game's own settings, if the link is of a whole set-up
 */
export function followLink(readSetup) {
  const query = new URLSearchParams(location.search);
  const fragment = new URLSearchParams(location.hash.slice(1));
  const whole = readSetup?.(query);
  if (!query.has("lists") && !whole) return false;
  history.replaceState(null, "", location.pathname);
  borrowLanguage(query.get("language") ?? "");

  const named = (query.get("lists") ?? LIBRARY).toUpperCase().split(",").filter(Boolean);
  const codes = named.filter(travelsByCode);
  const [titles, surprises] = [fragment.getAll("title"), fragment.getAll("surprise")];
  const brought = [
    ...fragment.getAll("words").map((text, index) => addPasted(titles[index] ?? "", text)),
    ...fragment.getAll("sealed").map((sealed, index) => addSealed(surprises[index] ?? "", sealed)),
  ];
  const pastes = brought.filter((code) => code !== null);
  const lists = [...new Set([...codes, ...pastes])];
  linked.lists = lists;
  linked.damaged = codes.length + pastes.length < named.length + brought.length;
  const age = linkedAge(query);
  const tiers = linkedAmong(query, "tiers", TIERS);
  if (whole) {
    const everyWord = query.get("everyWord") === "true" && (age ?? TEEN_AGE) >= TEEN_AGE;
    changeWords({ ...whole, lists, age, everyWord, tiers: tiers?.length ? tiers : DEFAULT_WORDS.tiers });
  } else {
    // A list's Play link asks for all of it unless it names tiers, and leaves the rest of the set-up alone.
    const usual = lists.includes(LIBRARY) ? chosenWords().tiers : TIERS;
    changeWords({ lists, age, everyWord: false, tiers: tiers?.length ? tiers : usual });
  }
  return true;
}

/** A link may come from anyone, so it can tighten this table's limit but never loosen it. @param {URLSearchParams} query */
function linkedAge(query) {
  const asked = linkedNumber(query, "age", [YOUNGEST_AGE, ADULT_AGE]);
  const limit = chosenWords().age;
  const age = asked === null || limit === null ? (asked ?? limit) : Math.min(asked, limit);
  declined.age = asked === age ? null : asked;
  return age;
}

export function linkAgeNotice() {
  const { age } = declined;
  if (age === null || age <= (chosenWords().age ?? ADULT_AGE)) return false;
  const accept = () => {
    declined.age = null;
    changeWords({ age });
  };
  return h(
    "div.notice.with-action",
    h("p", { role: "status" }, _("The link asks for a higher age: %(age)s.", { age })),
    button(_("Use that age"), accept),
  );
}
