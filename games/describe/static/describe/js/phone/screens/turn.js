/** A turn: the count-in, the card and its three buttons, and the pause. */

import { button, hint, iconButton, primary } from "/static/kit/js/controls.js";
import { h, listOf } from "/static/kit/js/dom.js";
import { isHeld, peekButton } from "/static/kit/js/hold.js";
import { _ } from "/static/kit/js/i18n.js";
import { bigWord, clockTime, lineWidth, picture, ring } from "/static/kit/js/pieces.js";
import { openSheet } from "/static/kit/js/sheet.js";
import { inBowl, points } from "../../rules/game.js";
import { secondsLeft } from "../../rules/turn.js";
import {
  backToStart,
  countIn,
  finishTurn,
  game,
  lastMark,
  markWord,
  pauseTurn,
  resumeTurn,
  turn,
} from "../flow.js";
import { tilt } from "../inputs.js";
import { setup } from "../settings.js";
import { kindTexts, resultNames, signed } from "../texts.js";
import { frame, mascot, scoreStrip, sign } from "./parts.js";
import { afterAskingForTilt } from "./ready.js";
import { helpSheet, keysHint, screenSheet } from "./sheets.js";

const GLANCE_MS = 4000;
const FLASH_MS = 600;

export function turnScreen() {
  if (turn().deadline === null) return pausedScreen();
  const { team, kind, seconds, round } = turn();
  const { large } = setup.value;
  const counting = countIn() > 0;
  const scene = {
    key: counting ? "count" : "turn",
    title: kindTexts()[kind].name,
    class: `team-${team} kind-${kind}`,
    before: mascot(team),
    after: iconButton("pause", _("Pause"), pauseTurn),
  };
  if (counting) {
    const ready = kind === "forehead" && !large ? _("Phone to your forehead!") : _("Get ready!");
    return frame(scene, [h("p.count", { key: countIn() }, countIn()), h("p.line", ready)], []);
  }
  const status = h(
    "div.status",
    h("p", h("b", signed(points(game(), turn()))), h("small", _("This turn"))),
    ring(secondsLeft(turn(), Date.now()), seconds),
    game().bowl
      ? h("p", h("b", inBowl(game(), round).length), h("small", _("In the bowl")))
      : h("p", picture(kind)),
  );
  const marks = /** @type {const} */ (["foul", "pass", "got"]).map((result) =>
    button([sign(result), resultNames()[result]], () => markWord(result), { class: `mark ${result}` }),
  );
  return frame(
    scene,
    [status, card(), large && scoreStrip(team)],
    [
      kind === "forehead" &&
        !large &&
        hint(tilt.works ? _("Tilt down: got it · Tilt up: pass") : _("Tap the card for got it")),
      h("div.marks", marks),
      keysHint(),
    ],
  );
}

/** Those that are joined into one count once. @param {string} emoji */
const signsIn = (emoji) => emoji.replace(/\u200d./gu, "").match(/\p{Extended_Pictographic}/gu)?.length ?? 1;

function card() {
  const { deck, kind, shownAt } = turn();
  const { key, text, emoji, forbidden = [], aliases = [] } = deck[0];
  const hides = kind === "draw" && !setup.value.large && Date.now() - shownAt > GLANCE_MS;
  const lines = Math.min(text.split(" ").length + text.length / 16, (0.9 * text.length) / lineWidth(text));
  const face = h(
    "div.face",
    { key, class: emoji && "pictured", vars: { lines: Math.max(1, Math.round(lines)) } },
    emoji && h("p.emoji", { "aria-hidden": true, vars: { signs: signsIn(emoji) } }, emoji),
    bigWord(text),
    aliases.length > 0 && h("p.aliases", _("Also right:"), " ", h("bdi", aliases.slice(0, 3).join(", "))),
    forbidden.length > 0 &&
      h(
        "div.forbidden",
        h("h2", _("Do not say")),
        listOf("ul", forbidden, (word) => h("li", { dir: "auto", translate: "no" }, word)),
      ),
  );
  const flashing = Date.now() - lastMark.at < FLASH_MS;
  return h(
    "div.card",
    { class: hides && !isHeld() && "covered", onclick: () => kind === "forehead" && markWord("got") },
    h("div.card-body", { "aria-live": "polite", tabindex: 0 }, hides && !isHeld() ? picture("draw") : face),
    hides && peekButton(_("Hold to see the word")),
    flashing && h("div.flash", { key: lastMark.at, class: lastMark.result }, sign(lastMark.result)),
  );
}

function pausedScreen() {
  const { team, kind, left } = turn();
  return frame(
    {
      key: "paused",
      title: _("Paused"),
      class: `team-${team}`,
      before: iconButton("back", _("Back to start"), backToStart),
    },
    [
      scoreStrip(team),
      picture(kind, "emblem"),
      h("p.line", _("%(time)s left on the clock", { time: clockTime(left) })),
      h(
        "div.pair",
        button(_("Projector and sound"), () => openSheet(screenSheet)),
        button(_("Help"), () => openSheet(helpSheet)),
      ),
    ],
    [
      h(
        "div.pair",
        button(_("End the turn"), finishTurn),
        primary(_("Resume"), afterAskingForTilt(kind, resumeTurn)),
      ),
    ],
  );
}
