/** Speaking, where the browser can. Everything said is also shown, so silence loses nothing. */
import { effect } from "@preact/signals";
import { language } from "../languages/messages";
import { settings } from "../settings";
import { onGesture } from "../sound/gestures";

const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;

/** The utterance under way. Holding it also keeps Chromium from collecting it before its `end`. */
let speaking: { utterance: SpeechSynthesisUtterance; finish(): void } | null = null;
let latest: Promise<boolean>;
/** The latest text, if it found no voice. Browsers load their voices after the page. */
let unsaid = "";

/** The best voice for the page's language: on the device if possible, so no name leaves it. */
function bestVoice(): SpeechSynthesisVoice | undefined {
  const tag = (voice: SpeechSynthesisVoice) => voice.lang.replace("_", "-"); // Android has en_GB.
  const merit = (voice: SpeechSynthesisVoice) =>
    4 * +voice.localService + 2 * +voice.default + +navigator.languages.includes(tag(voice));
  return synthesis
    ?.getVoices()
    .filter((voice) => tag(voice).split("-")[0] === language.peek().split("-")[0])
    .sort((a, b) => merit(b) - merit(a))[0];
}

export function hush(): void {
  unsaid = "";
  speaking?.finish();
  if (synthesis?.speaking || synthesis?.pending) synthesis.cancel();
}

/** Say a text in place of whatever is being said. Resolves when done: false if nothing was heard. */
export function say(text: string): Promise<boolean> {
  hush();
  const voice = bestVoice();
  if (!voice) unsaid = text;
  if (!voice || settings.muted.peek() || !settings.voice.peek() || document.hidden) {
    return Promise.resolve(false);
  }
  latest = new Promise((resolve) => {
    const utterance = new SpeechSynthesisUtterance(text);
    const finish = (heard = true) => {
      clearTimeout(patience);
      if (speaking?.utterance === utterance) speaking = null;
      resolve(heard);
    };
    // Some engines never report the end, and the game must not wait for them.
    const patience = setTimeout(finish, 1500 + 90 * text.length);
    Object.assign(utterance, { voice, lang: voice.lang, rate: 0.95 });
    utterance.onend = () => finish();
    utterance.onerror = () => finish(false);
    speaking = { utterance, finish };
    synthesis?.resume(); // A tab switch can leave it paused.
    synthesis?.speak(utterance);
  });
  return latest;
}

/** Resolves when nothing is being said, other than perhaps one text. */
export async function silence(except?: string): Promise<void> {
  while (speaking && speaking.utterance.text !== except) await latest;
}

/** Count aloud: a fish that comes up, a pip that is left. */
export function count(number: number): Promise<boolean> {
  return say(String(number));
}

effect(() => {
  if (settings.muted.value || !settings.voice.value) hush();
});

if (synthesis) synthesis.onvoiceschanged = () => unsaid && say(unsaid);
synthesis?.getVoices(); // Chromium starts loading its voices only when asked.

// Safari on a tablet speaks only once it has been asked to within a gesture, and prompts come later.
let unlocked = false;
onGesture(() => {
  if (unlocked || speaking || !synthesis) return;
  const nothing = new SpeechSynthesisUtterance("");
  nothing.onend = () => {
    unlocked = true;
  };
  synthesis.speak(nothing);
});
