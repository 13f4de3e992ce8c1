import { h, redraw } from "../../../../kit/js/dom.js";
import { _, language } from "../../../../kit/js/i18n.js";
import { icon } from "../../../../kit/js/icons.js";
import { button, hint, notice, sheet, titled, toggle } from "../../../../kit/js/parts.js";
import { chime } from "../../../../kit/js/sound.js";
import { chosenVoice, narrator, say, voices } from "../../../../kit/js/voice.js";
import { saved } from "../game/round.js";
import { changeDevice, changeSetup, device, setup } from "../game/settings.js";

/** @typedef {import("../../../../kit/js/parts.js").FieldEvent} FieldEvent */

const CHECK_MS = 6000;

export const soundCheck = { playing: false, timer: 0 };

function check() {
  narrator.outcome = "";
  chime("dawn");
  say(_("Night falls on the village. Can everyone hear me?"));
  clearTimeout(soundCheck.timer);
  soundCheck.playing = true;
  soundCheck.timer = setTimeout(() => {
    soundCheck.playing = false;
    redraw();
  }, CHECK_MS);
}

export const noVoiceAdvice = () =>
  notice(
    _(
      "This browser cannot speak English. Open the page in Chrome or Safari; inside a chat app, choose “Open in browser”.",
    ),
  );

export function soundSheet() {
  const { mode } = setup.value;
  const voice = chosenVoice();
  /** @param {FieldEvent} event */
  const onchange = ({ target }) => {
    changeDevice({ voices: { ...device.value.voices, [language()]: target.value } });
    check();
  };
  const options = voices().map(({ voiceURI, name }) => h("option", { value: voiceURI }, name));
  return sheet(_("Voice and sound"), [
    h(
      "div",
      {},
      voice &&
        h("label.row", {}, titled(_("Narrator")), h("select", { value: voice.voiceURI, onchange }, options)),
      volume("voiceVolume", _("Voice")),
      volume("musicVolume", _("Music")),
    ),
    button([icon("sound"), _("Sound check")], check),
    (!voice || narrator.outcome === "stalled") && noVoiceAdvice(),
    narrator.outcome === "heard" &&
      hint(_("Heard nothing? Turn the volume up and the mute switch off, or try another voice.")),
    !saved.value &&
      toggle(
        _("Silent night"),
        _(
          "A silent night needs no voice and no cards: the phone deals, and each player takes one private look.",
        ),
        mode === "silent",
        () => changeSetup({ mode: mode === "silent" ? "phone" : "silent" }),
      ),
  ]);
}

/** @param {"voiceVolume" | "musicVolume"} name @param {string} label */
function volume(name, label) {
  /** @param {FieldEvent} event */
  const oninput = ({ target }) => changeDevice({ [name]: Number(target.value) });
  const slider = h("input", {
    type: "range",
    min: 0,
    max: 1,
    step: 0.05,
    value: String(device.value[name]),
    oninput,
  });
  return h("label.row", {}, titled(label), slider);
}
