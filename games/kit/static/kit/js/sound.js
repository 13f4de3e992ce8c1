/** Chimes and the night's ambience, all generated: there is nothing to download. */

import { device } from "./device.js";

/** Each note is [hertz, start, length, hertz to glide to]. @type {Record<string, number[][]>} */
// biome-ignore format: one tune a line
const TUNES = {
  token: [[880, 0, 0.12]],
  warning: [[988, 0, 0.3], [988, 0.22, 0.5]],
  dawn: [[392, 0, 0.8], [523, 0.15, 0.8], [659, 0.3, 1.2]],
  found: [[523, 0, 0.4], [659, 0.1, 0.4], [784, 0.2, 0.4], [1047, 0.3, 1.2]],
  gong: [[196, 0, 2], [294, 0, 1.6], [415, 0, 1.1]],
  howl: [[280, 0, 0.9, 520], [520, 0.5, 1.8, 380]],
};

/** @type {AudioContext | undefined} */
let context;
/** @type {{level: GainNode, sources: AudioScheduledSourceNode[]} | null} */
let ambience = null;

/** Browsers allow sound only after a tap. */
export function unlockSound() {
  // Without this, an iPhone's mute switch silences the ambience.
  if ("audioSession" in navigator) Object.assign(Object(navigator.audioSession), { type: "playback" });
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}

/** Chimes are signals, so they follow the narrator's volume, not the music's. @param {string | number[][]} tune a name, or a game's own notes */
export function chime(tune) {
  if (context?.state !== "running") return;
  for (const [frequency, offset, length, glide = frequency] of typeof tune === "string"
    ? TUNES[tune]
    : tune) {
    const start = context.currentTime + offset;
    const note = new OscillatorNode(context, { type: "triangle", frequency });
    const level = new GainNode(context, { gain: 0 });
    note.frequency.setValueAtTime(frequency, start).linearRampToValueAtTime(glide, start + length * 0.6);
    level.gain.setTargetAtTime(0.25 * device.value.voiceVolume, start, 0.005);
    level.gain.setTargetAtTime(0, start + 0.04, length / 5);
    note.connect(level).connect(context.destination);
    note.start(start);
    note.stop(start + length + 0.1);
  }
}

/** @param {boolean} playing */
export function setAmbience(playing) {
  if (!context) return;
  if (playing) ambience ??= nightSounds(context);
  ambience?.level.gain.setTargetAtTime(playing ? device.value.musicVolume : 0, context.currentTime, 0.4);
  if (playing || !ambience) return;
  for (const source of ambience.sources) source.stop(context.currentTime + 2);
  ambience = null;
}

/** Wind and leaves, which cover the rustle of sleeves; crickets; a slow chord. @param {AudioContext} audio */
function nightSounds(audio) {
  const level = new GainNode(audio, { gain: 0 });
  level.connect(audio.destination);
  /** @type {AudioScheduledSourceNode[]} */
  const sources = [];
  /** @param {number} frequency @param {OscillatorType} [type] */
  const wave = (frequency, type = "sine") => {
    const oscillator = new OscillatorNode(audio, { frequency, type });
    sources.push(oscillator);
    return oscillator;
  };
  /** A gain that swings about its mean. @param {number} gain @param {number} swing @param {OscillatorNode} pace */
  const swell = (gain, swing, pace) => {
    const node = new GainNode(audio, { gain });
    pace.connect(new GainNode(audio, { gain: swing })).connect(node.gain);
    return node;
  };
  const buffer = new AudioBuffer({ length: 4 * audio.sampleRate, sampleRate: audio.sampleRate });
  buffer.getChannelData(0).set(new Float32Array(buffer.length).map(() => Math.random() * 2 - 1));
  const noise = new AudioBufferSourceNode(audio, { buffer, loop: true });
  sources.push(noise);

  const wind = new BiquadFilterNode(audio, { type: "bandpass", frequency: 520, Q: 0.8 });
  const leaves = new BiquadFilterNode(audio, { type: "bandpass", frequency: 3200, Q: 0.5 });
  noise
    .connect(wind)
    .connect(swell(0.5, 0.18, wave(0.11)))
    .connect(level);
  noise
    .connect(leaves)
    .connect(swell(0.07, 0.03, wave(0.23)))
    .connect(level);
  for (const [pitch, pace] of [
    [4300, 1.3],
    [4750, 0.9],
  ]) {
    const trill = swell(0.5, 0.5, wave(28));
    wave(pitch)
      .connect(trill)
      .connect(swell(0.008, 0.008, wave(pace, "square")))
      .connect(level);
  }
  for (const pitch of [220, 262, 330]) {
    wave(pitch, "triangle")
      .connect(swell(0.025, 0.02, wave(pitch / 4000)))
      .connect(level);
  }
  for (const source of sources) source.start();
  return { level, sources };
}
