// Runs before the page. Headless Chromium has no voices, so this one writes down what it is asked
// to say. It also reports what the content security policy blocks, and counts requested frames.
window.voices ??= ["en-GB", "da-DK", "it-IT", "de-DE"].map((lang) => ({
  name: lang,
  lang,
  localService: true,
  default: false,
}));
window.spoken = [];
// The page would take Linux with a touch screen for Android, whose voices are told no names.
Object.defineProperty(navigator, "platform", { configurable: true, value: "Win32" });

window.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};

Object.defineProperty(window, "speechSynthesis", {
  configurable: true,
  value: {
    getVoices: () => window.voices,
    speak(utterance) {
      const { text, voice, lang } = utterance;
      if (text) window.spoken.push({ text, voice: voice?.name ?? `any for ${lang}` });
      utterance.onstart?.();
      setTimeout(() => utterance.onend?.());
    },
    cancel() {},
    resume() {},
  },
});

addEventListener("securitypolicyviolation", (event) => {
  console.error(`The policy's ${event.violatedDirective} blocked ${event.blockedURI}`);
});

window.framesRequested = 0;
const requestFrame = window.requestAnimationFrame;
window.requestAnimationFrame = (draw) => {
  window.framesRequested++;
  return requestFrame(draw);
};
