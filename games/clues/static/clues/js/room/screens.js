/** A quiz's screens. Without a seat they are the board: a teacher's own screen may be the projector's. */

import { button, hint, panel, primary, quiet } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { picture, ring } from "/static/kit/js/pieces.js";
import { act, direct, isWaiting } from "/static/rooms/js/connection.js";
import { secondsTo } from "/static/rooms/js/parts.js";
import { frame, rematch } from "/static/rooms/js/run.js";
import { awaitedHost, here, isHost, live, member } from "/static/rooms/js/state.js";
import { answerCard, guessForm, optionGrid, verdict, wordRows } from "../parts/answering.js";
import { clueCard, rungRow } from "../parts/clues.js";
import { podium, standingsPanel } from "./standings.js";
import { view } from "./view.js";

/** @param {string} type */
const order = (type) => () => direct({ type, step: view().step });

/** @param {Child[]} main @param {Child[]} side @param {Child[]} actions */
function wordFrame(main, side, actions) {
  const { phase, turn, words, again, you } = view();
  const title = again
    ? _("Second chance")
    : _("Word %(number)s of %(count)s", { number: turn + 1, count: words });
  const stage = you ? [...main, ...side] : [h("div.board", h("div", ...main), h("div", ...side))];
  return frame({ key: `${phase}-${turn}`, sky: "study", title }, stage, actions);
}

function ownLine() {
  const { you } = view();
  const name = member(live.you?.id ?? "")?.name;
  return you && h("p.own-line", h("bdi", name), h("b", _("%(points)s points", { points: you.score })));
}

const ownPlace = () => h("p.line", _("You are in place %(place)s.", { place: view().you?.place ?? 0 }));

/** @param {NonNullable<import("./view.js").View["you"]>} you */
function answering({ may_answer, picked, gained }) {
  const { options, turn, clues, rungs } = view();
  if (options.length) {
    const pick = (/** @type {number} */ option) => isWaiting() || act({ type: "pick", turn, option });
    const locked = h(
      "p.hint",
      { role: "status" },
      picked !== null && _("Your pick is in. Wait for the answer."),
    );
    return [locked, optionGrid(options, pick, picked)];
  }
  if (gained)
    return [verdict(true, _("Right! +%(points)s", { points: gained })), hint(_("Keep it to yourself!"))];
  const wait = clues.length < rungs.length ? _("Not that. Try again on the next clue.") : _("Not this time.");
  const form = guessForm((guess) => act({ type: "guess", turn, guess }), may_answer && !isWaiting());
  return [!may_answer && verdict(false, wait), form];
}

export function clueScreen() {
  const { rungs, clues, options, deadline, seconds, you, finished, playing, standings } = view();
  const main = [
    rungRow(rungs, clues.length),
    you && deadline !== null && h("div.fuse", { vars: { left: Math.min(1, secondsTo(deadline) / seconds) } }),
    clueCard(clues),
    !you && options.length > 0 && optionGrid(options, null),
  ];
  const side = you
    ? [ownLine()]
    : [
        h(
          "div.progress",
          deadline !== null && ring(secondsTo(deadline), seconds),
          h("p", h("b", `${finished} / ${playing}`), options.length ? _("have picked") : _("have it")),
        ),
        standingsPanel(standings.filter(({ score }) => score > 0)),
      ];
  const orders = h(
    "div.pair",
    { "data-meaning": view().step },
    clues.length < rungs.length && button(_("Another clue"), order("next"), { "data-next": !you || null }),
    button(_("Show the answer"), order("reveal")),
  );
  return wordFrame(main, side, [you && answering(you), isHost() && orders]);
}

export function answerScreen() {
  const { answer, tally, standings, you, left } = view();
  const outcome = you?.gained ? _("Right! +%(points)s", { points: you.gained }) : _("Not this time.");
  const main = [
    you && verdict(you.gained > 0, outcome),
    answerCard(answer),
    you ? you.score > 0 && ownPlace() : h("p.line", _("%(right)s of %(asked)s got it", tally)),
  ];
  const actions = isHost()
    ? [
        primary(left ? _("Next word") : _("See the results"), order("next"), { "data-next": true }),
        left > 0 && quiet(_("End the quiz here"), order("finish")),
      ]
    : [you && h("p.waiting", _("Waiting for %(name)s to go on", { name: awaitedHost() }))];
  return wordFrame(main, [ownLine(), standingsPanel(standings)], actions);
}

function missedPanel() {
  const { missed } = view();
  const rows = wordRows(missed, (word) =>
    h("span.tag", _("%(right)s of %(asked)s got it", { right: word.right, asked: word.asked })),
  );
  const keep = h(
    "form",
    { method: "post", action: here.urls.missed, target: "_blank" },
    h("button.btn.keep", _("Keep or print these words")),
  );
  return panel(
    _("Missed words"),
    missed.length
      ? [isHost() && keep, rows]
      : [hint(_("None: at least half of the players got every word."))],
  );
}

export function resultScreen() {
  const { standings, you } = view();
  // A projector does not say who came last.
  const ranked = here.screen ? standings.slice(0, 10) : standings;
  const own = you && [
    you.score > 0 && picture("rosette", "rosette"),
    h("p.final-score", _("%(points)s points", { points: you.score })),
    you.score > 0 && ownPlace(),
  ];
  const stage = you
    ? [own, standingsPanel(standings), missedPanel()]
    : [h("div.board.results", h("div", podium(standings), missedPanel()), h("div", standingsPanel(ranked)))];
  return frame({ key: "result", sky: "study", title: _("Case closed") }, stage, rematch());
}
