import { dotted, panel, titled } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { picture } from "/static/kit/js/pieces.js";
import { runRoom } from "/static/rooms/js/run.js";
import { configure, settings } from "/static/rooms/js/settings.js";
import { here, isHost, live, playerCount, room } from "/static/rooms/js/state.js";
import {
  adultListsNotice,
  listTitles,
  roomPicker,
  roomWordsPanel,
  wordsProblem,
} from "/static/rooms/js/words.js";
import { ageLabel, tierName } from "/static/supply/js/picker/controls.js";
import { helpSheet, modeTexts, optionsPanel, paceRows, shortfall } from "../parts/options.js";
import { verdictOf } from "../parts/outcome.js";
import { castLine } from "../parts/table.js";
import { mark } from "../parts/tunes.js";
import { cast, liarsOf } from "../rules.js";
import { guessScreen, resultScreen, rulingScreen } from "./ending.js";
import { describeScreen, lookScreen, voteScreen } from "./playing.js";
import { isAwaited, outcome, view } from "./view.js";

const SCREENS = {
  look: lookScreen,
  describe: describeScreen,
  vote: voteScreen,
  guess: guessScreen,
  ruling: rulingScreen,
  over: resultScreen,
};

const options = () => /** @type {import("../parts/options.js").Options} */ (settings());

function hostPanels() {
  const { lacking, word_count } = room().settings;
  return [
    roomWordsPanel(),
    optionsPanel(
      options(),
      playerCount(),
      configure,
      shortfall(options().mode, lacking, word_count, roomPicker),
    ),
    h("section.panel", { "aria-label": _("Settings") }, paceRows(options().pace, configure)),
  ];
}

function summary() {
  const { tiers, age } = settings();
  const { mode, two_liars, spy } = options();
  const parts = cast(playerCount(), two_liars, spy);
  return panel(_("Tonight's game"), [
    h("div.row", picture(mode, "sign"), titled(modeTexts()[mode].name, modeTexts()[mode].how)),
    castLine(liarsOf(parts).length, parts.includes("spy"), false),
    titled(listTitles(), dotted([...tiers.map(tierName), age && ageLabel(age)])),
    adultListsNotice(),
  ]);
}

/** A turn sounds on the speaker's phone and the shared screen; the rest sounds everywhere. */
function sound() {
  if (!live.room) return;
  if (!live.view) return mark("lobby", "");
  const { phase, said, counted } = view();
  const isSilent = phase === "describe" && !isAwaited() && !here.screen;
  const tune = phase === "over" ? verdictOf(outcome()).tune : phase;
  mark([room().round, phase, said.length, counted.length].join(), isSilent ? "" : tune);
}

runRoom({
  round: () => SCREENS[view().phase](),
  onDraw: sound,
  settings: () => (isHost() ? hostPanels() : [summary()]),
  problem: wordsProblem,
  help: () => helpSheet({ target: "_blank" }),
});
