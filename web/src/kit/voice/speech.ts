/** Speaking, where the browser can. Everything said is also shown, so silence loses nothing. */
import { effect } from "@preact/signals";
import { language } from "../../base/messages";
import { settings } from "../../base/settings";
import { access } from "../access";
import { withoutTypedNames } from "../art/looks";
import { onGesture } from "../sound/gestures";
import { bestVoice, isOnDevice } from "./voices";

/** WebKit drops an utterance with no event. One that has not begun by now counts as dropped. */
const START_TIMEOUT_MS = 1500;
/** Some engines never report the end, and the game must not wait for them. */
const endTimeoutMs = (text: string) =>
  START_TIMEOUT_MS + (85 * text.length) / access.peek().voiceRate;

const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;

/** The utterance under way. Holding it also keeps Chromium from collecting it before its `end`. */
let speaking: {
  text: string;
  utterance: SpeechSynthesisUtterance;
  finish(heard: boolean): void;
} | null = null;
let latest: Promise<boolean>;
/** The latest text, until it is heard to begin. A gesture or newly loaded voices bring it back. */
let missed = "";
/** Whether the browser has ever spoken. Until then it may be waiting for a gesture. */
let unlocked = false;

const isBusy = () => synthesis?.speaking || synthesis?.pending;

export const isSpeaking = () => speaking !== null;

export function hush(): void {
  missed = "";
  speaking?.finish(true);
  if (isBusy()) synthesis?.cancel();
}

/** Stop saying a text. Whatever has taken its place goes on. */
export function withdraw(text: string): void {
  if (missed === text || speaking?.text === text) hush();
}

function speak(text: string, utterance: SpeechSynthesisUtterance): Promise<boolean> {
  return new Promise((resolve) => {
    const finish = (heard: boolean) => {
      timers.forEach(clearTimeout);
      if (speaking?.utterance === utterance) speaking = null;
      resolve(heard);
    };
    const begin = () => {
      unlocked = true;
      if (speaking?.utterance === utterance) missed = "";
    };
    const timers = [
      setTimeout(() => missed && !isBusy() && finish(false), START_TIMEOUT_MS),
      setTimeout(() => finish(!missed), endTimeoutMs(utterance.text)),
    ];
    utterance.onstart = begin;
    utterance.onend = () => {
      begin();
      finish(true);
    };
    utterance.onerror = () => finish(false);
    speaking = { text, utterance, finish };
    synthesis?.resume(); // A tab switch can leave it paused.
    synthesis?.speak(utterance);
  });
}

/** Say a text in place of whatever is being said. Resolves when done: false if nothing was heard. */
export function say(text: string): Promise<boolean> {
  hush();
  const wanted = !settings.muted.peek() && settings.voice.peek() && !document.hidden;
  if (!synthesis || !wanted || !text) return Promise.resolve(false);
  missed = text;
  const voices = synthesis.getVoices();
  const voice = bestVoice(voices, language.peek(), navigator.languages);
  // Edge on Android lists no voice at all, yet speaks when it is given the language.
  if (!voice && voices.length) return Promise.resolve(false);
  const words = isOnDevice(voice, navigator) ? text : withoutTypedNames(text);
  const utterance = new SpeechSynthesisUtterance(words);
  Object.assign(utterance, {
    voice: voice ?? null,
    lang: voice?.lang ?? language.peek(),
    rate: access.peek().voiceRate,
  });
  latest = speak(text, utterance);
  return latest;
}

/** Resolves when nothing is being said, other than perhaps one text. */
export async function silence(except?: string): Promise<void> {
  while (speaking && speaking.text !== except) await latest;
}

effect(() => {
  if (settings.muted.value || !settings.voice.value) hush();
});

if (synthesis) synthesis.onvoiceschanged = () => missed && say(missed);
synthesis?.getVoices(); // Chromium starts loading its voices only when asked.

// Safari speaks only once it has been asked to within a gesture, if only to say nothing.
onGesture(() => {
  if (unlocked || !synthesis || isBusy()) return;
  if (missed) say(missed);
  if (speaking) return;
  const nothing = new SpeechSynthesisUtterance("");
  nothing.onend = () => {
    unlocked = true;
  };
  synthesis.speak(nothing);
});
