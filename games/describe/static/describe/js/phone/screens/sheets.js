import { bound, button, hint, textField, titled, toggle } from "/static/kit/js/controls.js";
import { changeDevice, device } from "/static/kit/js/device.js";
import { h, listOf } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { icon } from "/static/kit/js/icons.js";
import { numberedSteps, picture, rulesLink } from "/static/kit/js/pieces.js";
import { sheet } from "/static/kit/js/sheet.js";
import { KINDS } from "../../rules/game.js";
import { changeSetup, setup } from "../settings.js";
import { signal } from "../sounds.js";
import { kindTexts, MASCOTS, mascotName } from "../texts.js";
import { BOARD } from "./board.js";

export const keysHint = () => h("p.hint.keys", _("Keys: → got it · ← pass · ↓ foul · Esc pause"));

export const helpSheet = () =>
  sheet(_("How to play"), [
    numberedSteps([
      _("One player takes the phone and gets their team to say as many words as they can."),
      _("Got it scores a point. Pass skips the word. Foul, for a broken rule, loses a point."),
      _("After each turn, look over the words and mend any mistake. The highest score wins."),
    ]),
    listOf("ul", KINDS, (kind) =>
      h("li.row", picture(kind, "badge-art"), titled(kindTexts()[kind].name, kindTexts()[kind].how)),
    ),
    h(
      "div.row",
      picture("bowl", "badge-art"),
      titled(_("The bowl"), _("The same words three times: explained, in one word, then mimed.")),
    ),
    keysHint(),
    rulesLink(),
  ]);

export function namesSheet() {
  const { names, teams } = setup.value;
  /** @param {string} art @param {number} team */
  const field = (art, team) => {
    const typed = bound(names[team] ?? "", (name) =>
      changeSetup({ names: Object.assign([...names], { [team]: name }) }),
    );
    return h("li.row", picture(art, "badge-art"), textField(mascotName(team), { maxlength: 16, ...typed }));
  };
  return sheet(_("Team names"), [listOf("ol", MASCOTS.slice(0, teams), field)]);
}

export function screenSheet() {
  const { large } = setup.value;
  const volume = bound(String(device.value.voiceVolume), (value) =>
    changeDevice({ voiceVolume: Number(value) }),
  );
  return sheet(_("Projector and sound"), [
    toggle(
      _("Large view"),
      _("The word fills the screen, and whoever guesses turns their back to it."),
      large,
      () => changeSetup({ large: !large }),
    ),
    button([icon("screen"), _("Open a scoreboard window")], () => open(BOARD, "scoreboard", "popup")),
    hint(_("For a computer's second screen. It shows the clock and the scores, and never the word in play.")),
    h(
      "label.row",
      titled(_("Sound")),
      h("input", { type: "range", min: 0, max: 1, step: 0.05, onchange: () => signal("got"), ...volume }),
    ),
  ]);
}
