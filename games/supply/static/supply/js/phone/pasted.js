/** Lists typed at the table. They stay on this phone unless their author publishes them. */

import { bare } from "/static/client/same-word.js";
import { _ } from "/static/kit/js/i18n.js";
import { Stored } from "/static/kit/js/storage.js";
import { hub, inspect, statusOf } from "../hub.js";
import { changeWords, chosenWords, unchoose } from "./setup.js";

/**
 * @typedef {object} Pasted
 * @property {string} code
 * @property {string} title
 * @property {string} text
 * @property {string} [sealed] as a link carries it; only a game may show such a list's words
 * @property {boolean} graded
 * @property {string} [language]
 * @property {number} [gradedAt] missing from a list that was graded before words were checked
 * @property {string} [refusal] why the hub would not grade it; such a list is not played
 * @property {import("../hub.js").Word[]} words
 * @property {import("../hub.js").Dropped[]} [dropped]
 */

const MAX_PASTE_LENGTH = 20_000;
const MAX_WORD_LENGTH = 80;
/** The hub's terms change, so its grades do not keep. */
const GRADES_KEEP_MS = 24 * 3600 * 1000;

export const pasted = new Stored("pasted", /** @type {Pasted[]} */ ([]));

const grading = { pending: 0 };

/** Whether the hub is now grading a chosen list for the first time. */
export const awaitsGrades = () =>
  grading.pending > 0 &&
  pasted.value.some(({ code, gradedAt }) => !gradedAt && chosenWords().lists.includes(code));

/** Without the hub: a word a line, or a single line with commas. @param {string} text */
function split(text) {
  const parts = text.trim().split(text.trim().includes("\n") ? "\n" : /[,;\t]/);
  const words = parts.map((part) => part.normalize("NFC").trim().replace(/\s+/g, " "));
  const playable = words.filter((word) => word && word.length <= MAX_WORD_LENGTH);
  return [...new Map(playable.reverse().map((word) => [bare(word), word])).values()].reverse();
}

/** @param {string} title */
const tidyTitle = (title) => title.trim().slice(0, 100) || _("My words");

/** Keep a list, ungraded for now. Returns its code, or null if it has no words. @param {string} title @param {string} text */
export function addPasted(title, text) {
  const same = pasted.value.find((list) => list.text === text);
  if (same) return same.code;
  const words = split(text).map((word) => ({ text: word, tier: null, age: null }));
  if (!words.length || text.length > MAX_PASTE_LENGTH) return null;
  const code = `pasted-${Date.now()}-${pasted.value.length}`;
  pasted.set([...pasted.value, { code, title: tidyTitle(title), text, graded: false, words }]);
  askToKeepPastes();
  return code;
}

/** Keep a surprise, which is a JSON array in base 64. Returns its code, or null if it is damaged. @param {string} title @param {string} sealed */
export function addSealed(title, sealed) {
  const same = pasted.value.find((list) => list.sealed === sealed);
  if (same) return same.code;
  try {
    const text = new TextDecoder().decode(Uint8Array.from(atob(sealed), (byte) => byte.charCodeAt(0)));
    const words = Array.from(JSON.parse(text), (word) => ({ text: word.trim(), tier: null, age: null }));
    const code = `pasted-${Date.now()}-${pasted.value.length}`;
    pasted.set([...pasted.value, { code, title: tidyTitle(title), text, sealed, graded: false, words }]);
    return code;
  } catch {
    return null;
  }
}

/** Only when there is a paste to lose, because Firefox puts the question to the player. */
export function askToKeepPastes() {
  if (pasted.value.length) navigator.storage?.persist().catch(() => {});
}

/** @param {string} code @param {Partial<Pasted>} changes */
const amend = (code, changes) =>
  pasted.set(pasted.value.map((each) => (each.code === code ? { ...each, ...changes } : each)));

/** @param {string} code */
export const pastedList = (code) => pasted.value.find((list) => list.code === code);

/** Have the hub read and grade a list, if it can be reached. Returns what it left out. @param {string} code */
async function grade(code) {
  const list = pastedList(code);
  if (!list || Date.now() - (list.gradedAt ?? 0) < GRADES_KEEP_MS) return [];
  try {
    const { language, words, dropped } = await inspect(list.text);
    amend(code, { graded: true, gradedAt: Date.now(), refusal: "", language, words, dropped });
    return dropped;
  } catch (error) {
    const refusal = refusalIn(error);
    if (!list.graded) amend(code, { refusal });
    return [];
  }
}

/** @type {import("../picker/lists.js").Picker["keepPaste"]} */
export async function keepOnPhone(title, text) {
  if (text.length > MAX_PASTE_LENGTH) {
    const limit = MAX_PASTE_LENGTH;
    return {
      error: _(
        "That is over %(limit)s characters. Upload a list this long on the site, and add it by its code.",
        { limit },
      ),
    };
  }
  const isNew = pasted.value.every((list) => list.text !== text);
  const code = addPasted(title, text) ?? "";
  const dropped = await grade(code);
  const list = pastedList(code);
  if (list?.words.length && !list.refusal) return { code, dropped };
  if (isNew) removePasted(code);
  return {
    error: list?.refusal || _("No words were found in that. Put one word or short phrase on each line."),
  };
}

/** The old list goes only once the new text is accepted. @param {string} code @param {string} title @param {string} text */
export async function revisePasted(code, title, text) {
  const kept = await keepOnPhone(title, text);
  if ("error" in kept) return kept;
  amend(kept.code, { title: tidyTitle(title) });
  if (kept.code !== code) {
    const { lists, everyWord } = chosenWords();
    changeWords({ lists: [...new Set(lists.map((each) => (each === code ? kept.code : each)))], everyWord });
    removePasted(code);
  }
  return kept;
}

/** @param {unknown} error */
function refusalIn(error) {
  const status = statusOf(error);
  if (status === 429) return _("The hub is too busy to grade words. Try again in a minute.");
  const { problem } = /** @type {import("/static/client/errors.js").HubError} */ (error);
  return problem && status < 500 ? problem.detail : "";
}

/** Grade the lists that came in a link or while offline, and those whose grades are old. */
export async function gradeWaiting() {
  grading.pending++;
  for (const { code } of pasted.value) await grade(code);
  grading.pending--;
}

/** @param {string} code */
export function removePasted(code) {
  pasted.set(pasted.value.filter((list) => list.code !== code));
  unchoose([code]);
}

/** The upload page fills itself from this, after sign-in. @param {Pasted} list */
export function publish({ title, text }) {
  localStorage.setItem("wordhub.handoff", JSON.stringify({ title, text }));
  location.assign(hub.urls.upload);
}
