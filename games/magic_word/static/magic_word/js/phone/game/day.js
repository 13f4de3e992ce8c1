/** The day, and the hunt or the vote that follows it. */

import { isHeld } from "/static/kit/js/hold.js";
import { _ } from "/static/kit/js/i18n.js";
import { chime } from "/static/kit/js/sound.js";
import { say } from "/static/kit/js/voice.js";
import { victory } from "../../parts/outcome.js";
import { book } from "../../rulebook.js";
import { judgeHunt, judgeVote } from "../../rules.js";
import { change, inSeconds, round, secondsLeft } from "./round.js";
import { record } from "./score.js";

export function phaseSeconds() {
  const { phase, found, setup } = round();
  if (phase === "day") return setup.numbers.day_seconds;
  return found ? setup.numbers.hunt_seconds : setup.numbers.vote_seconds;
}

/** @param {Partial<import("./round.js").Round>} changes */
function startClock(changes) {
  change({ ...changes, warned: [] });
  change({ deadline: inSeconds(phaseSeconds()) });
}

export function beginDay() {
  startClock({ phase: "day" });
  chime("dawn");
}

/** A peek is announced once the touch is more than a tap, and shows the word only after the table has been told. */
export const PEEK_MS = { announced: 200, shown: 1500 };
let peekAnnounced = false;

export function announcePeek() {
  if (isHeld(PEEK_MS.announced) && !peekAnnounced) {
    chime("warning");
    say(_("Only the Mayor may look."));
  }
  peekAnnounced = isHeld(PEEK_MS.announced);
}

export function warn() {
  const { setup, warned, found } = round();
  const due = setup.warnings.filter(
    (at) => secondsLeft() <= at && at < phaseSeconds() && !warned.includes(at),
  );
  if (!due.length || found) return;
  change({ warned: [...warned, ...due] });
  const seconds = Math.min(...due);
  // After a reload, a warning that is long overdue would name the wrong time.
  if (seconds - secondsLeft() > 3) return;
  chime("warning");
  say(seconds === 60 ? _("One minute left.") : _("%(seconds)s seconds left.", { seconds }));
}

/** @param {string} token */
export function tokensLeft(token) {
  const { tokens } = book();
  const { pool, movable } = tokens[token];
  const stock = pool ? round().setup.numbers[pool] : 1;
  return movable ? stock : stock - round().given.filter((each) => tokens[each.token].pool === pool).length;
}

/** @param {string} token @param {number | null} to */
export function give(token, to) {
  change({ given: [...round().given, { token, to }] });
  if (tokensLeft("yes") === 0) claim("spent");
  else chime("token");
}

export const takeBack = () => change({ given: round().given.slice(0, -1) });

/** Nothing is revealed, and the clock runs on, until the claim is confirmed. @param {"correct" | "spent"} what */
export function claim(what) {
  change({ claim: what });
  chime("token");
}

export function withdrawClaim() {
  if (round().deal && round().claim === "spent") takeBack();
  change({ claim: null, guesser: null });
}

/** @param {boolean} found */
export function endDay(found) {
  startClock({ phase: "debate", found, claim: null, pointings: round().pointings.map(() => null) });
  chime(found ? "found" : "gong");
  say(
    found
      ? _("The word is found! Werewolves, show yourselves and choose your prey.")
      : _("The day is over. The word was: %(word)s. Now, who is a Werewolf?", { word: round().word }),
  );
}

export function beginPointing() {
  change({ phase: "point", turn: 0 });
  chime("gong");
  say(
    round().found
      ? _("Werewolves, point. Three, two, one, now!")
      : _("Everyone, point. Three, two, one, now!"),
  );
}

/** @param {import("../../rules.js").Deal} deal */
export const judge = (deal) => declare((round().found ? judgeHunt : judgeVote)(deal, round().pointings));

export function beginCorrection() {
  const { found, guesser, pointings, turn, verdict } = round();
  change({ phase: "point", uncorrected: { found, guesser, pointings, turn, verdict } });
}

export const cancelCorrection = () => change({ ...round().uncorrected, phase: "result" });

/** @param {import("../../rules.js").Verdict} verdict */
export function declare(verdict) {
  change({ phase: "result", verdict });
  record(verdict);
  chime(verdict.team === "village" ? "found" : "howl");
  say(victory(verdict.team));
}
