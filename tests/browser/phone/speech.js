// Headless Chromium has no voices. This stand-in records each line; with `stalls`, it never reports back.
(stalls) => {
  window.spoken = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  const voices = [
    { name: "Daniel", lang: "en-GB" },
    { name: "Karen", lang: "en-AU" },
    { name: "Yuna", lang: "ko_KR" },
  ].map((voice) => ({ ...voice, voiceURI: voice.name, localService: true, default: false }));
  const speak = (line) => {
    window.spoken.push({ text: line.text, voice: line.voice.name, volume: line.volume, at: Date.now() });
    window.finishLine = line.onend;
    if (stalls) return;
    queueMicrotask(() => {
      line.onstart();
      line.onend();
    });
  };
  Object.defineProperty(window, "speechSynthesis", { value: { getVoices: () => voices, speak, cancel() {} } });
}
