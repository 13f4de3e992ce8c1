import { bound, button, dropdown, hint, notice, titled, toggle } from "/static/kit/js/controls.js";
import { changeDevice, device } from "/static/kit/js/device.js";
import { h, redraw } from "/static/kit/js/dom.js";
import { _, language } from "/static/kit/js/i18n.js";
import { icon } from "/static/kit/js/icons.js";
import { sheet } from "/static/kit/js/sheet.js";
import { chime } from "/static/kit/js/sound.js";
import { chosenVoice, narrator, say, voices } from "/static/kit/js/voice.js";
import { saved } from "../game/round.js";
import { changeSetup, setup } from "../game/settings.js";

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
  /** @param {string} voiceURI */
  const pick = (voiceURI) => {
    changeDevice({ voices: { ...device.value.voices, [language()]: voiceURI } });
    check();
  };
  const options = voices().map(({ voiceURI, name }) => [voiceURI, name]);
  return sheet(_("Voice and sound"), [
    h(
      "div",
      voice && dropdown(titled(_("Narrator")), voice.voiceURI, options, pick),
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
  const slid = bound(String(device.value[name]), (value) => changeDevice({ [name]: Number(value) }));
  return h("label.row", titled(label), h("input", { type: "range", min: 0, max: 1, step: 0.05, ...slid }));
}
