/** The host's view of the words that the room's age leaves out, and vouching for them. No guest's phone asks. */

import { redraw } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { isSheetOpen } from "/static/kit/js/sheet.js";
import { filledHints, tooOldHint, uncheckedNotice } from "/static/supply/js/picker/vouch.js";
import { isVouched, setVouched, vouched } from "/static/supply/js/vouched.js";
import { send } from "./connection.js";
import { posting } from "./posting.js";
import { here, room } from "./state.js";

/** @typedef {{unchecked: string[], vouched: string[], unchecked_count: number}} Reply */

const RETRY_MS = 3000;
/** The longest words, in the widest characters, keep this many within the hub's limit on a request. */
const BATCH = 5000;

let words = { texts: /** @type {string[]} */ ([]), vouched: new Set(), hidden: 0 };
/** Ticks that were taken away here, until the room has heard. @type {Set<string>} */
const withdrawn = new Set();
const exchange = { settings: "", busy: false, failed: false };

/** A round must not start with a word whose tick was just taken away. */
export const vouchingProblem = () => (withdrawn.size ? _("Saving your ticks…") : null);

/** @param {boolean} [canLift] whether "Play every word" is on offer, and off */
export function leftOutNotices(canLift = false) {
  const { unchecked_count: unchecked, vouched_count: vouched, too_old_count: tooOld } = room().settings;
  const { trimmed_count: trimmed = 0, filled_counts: filled = {} } = room().settings;
  keepInStep();
  return [
    uncheckedNotice({ unchecked, trimmed, vouched }, review),
    tooOldHint(tooOld, canLift),
    filledHints(filled),
  ];
}

/** @returns {import("/static/supply/js/picker/vouch.js").Review} */
function review() {
  /** @type {[unknown, string][]} */
  const notes = [
    [exchange.failed, _("The hub cannot be reached. Trying again…")],
    [exchange.busy && !words.texts.length, _("Fetching words…")],
    [
      words.hidden,
      _("Words that were pasted on another device are not shown. Paste them here to tick them."),
    ],
  ];
  if (!words.texts.length) keepInStep(true);
  return {
    texts: words.texts,
    isTicked: (text) => isVouched(text) || (words.vouched.has(text) && !withdrawn.has(text)),
    tick(texts, on) {
      setVouched(texts, on);
      for (const text of texts) withdrawn[on ? "delete" : "add"](text);
      exchange.settings = "";
    },
    note: notes.find(([applies]) => applies)?.[1],
  };
}

/** Ticks go in one lot when the sheet closes, and those of earlier evenings whenever the words change. */
function keepInStep(evenInASheet = false) {
  const { lists, tiers, age, every_word, vouched_count } = room().settings;
  const settings = JSON.stringify([lists, tiers, age, every_word, waitingCount(), vouched_count]);
  if (exchange.busy || settings === exchange.settings || (isSheetOpen() && !evenInASheet)) return;
  Object.assign(exchange, { settings, busy: true });
  const finish = (/** @type {object} */ outcome) => {
    Object.assign(exchange, { busy: false }, outcome);
    redraw();
  };
  tellTheRoom().then(
    () => finish({ failed: false }),
    () => {
      exchange.failed = true;
      setTimeout(() => finish({ settings: "" }), RETRY_MS);
    },
  );
}

const waitingCount = () => room().settings.unchecked_count + (room().settings.trimmed_count ?? 0);

async function tellTheRoom() {
  const recount = () => send("configure", { settings: {} });
  if (!room().settings.vouching) await recount(); // a room from before words were checked
  if (!waitingCount() && !room().settings.vouched_count && !withdrawn.size) return;
  let reply = await ask();
  const changes = { withdraw: [...withdrawn], vouch: reply.unchecked.filter(isVouched) };
  for (const [kind, texts] of Object.entries(changes)) {
    for (let at = 0; at < texts.length; at += BATCH)
      reply = await ask({ [kind]: texts.slice(at, at + BATCH) });
  }
  for (const text of changes.withdraw) withdrawn.delete(text);
  const hidden = reply.unchecked_count - reply.unchecked.length;
  words = { texts: [...reply.unchecked, ...reply.vouched], vouched: new Set(reply.vouched), hidden };
  if (reply.unchecked_count !== waitingCount()) await recount();
}

/** @param {object} [changes] @returns {Promise<Reply>} */
async function ask(changes) {
  const response = await fetch(here.urls.unchecked, changes && posting(changes));
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}
