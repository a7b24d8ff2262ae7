/** The audio context. Browsers suspend it until a gesture, and may suspend it again at any time. */
import { effect } from "@preact/signals";
import { settings } from "../../base/settings";
import { onGesture } from "./gestures";

let output: AudioNode | undefined;

const isWanted = () => !settings.muted.peek() && settings.effects.peek() && !document.hidden;

function open(): AudioNode {
  // Otherwise an iPad's silent mode mutes the effects, though not the voice.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "playback";
  const context = new AudioContext();
  const limiter = context.createDynamicsCompressor(); // A dozen splashes at once must not hurt.
  limiter.connect(context.destination);
  return limiter;
}

function resume(): void {
  const context = output?.context as AudioContext | undefined;
  // Safari has a state "interrupted" besides "suspended".
  if (context && context.state !== "running") context.resume().catch(() => {});
}

onGesture(() => {
  if (!window.AudioContext || !isWanted()) return;
  if (!output || output.context.state === "closed") output = open();
  resume();
});
// Playing as media pauses other apps' music, so the context is suspended while it is not wanted.
effect(() => {
  const context = output?.context as AudioContext | undefined;
  if (settings.muted.value || !settings.effects.value) context?.suspend().catch(() => {});
  else resume();
});
document.addEventListener("visibilitychange", () => isWanted() && resume());

/** Where to connect a sound, or undefined if none should or can be heard now. */
export function speaker(): AudioNode | undefined {
  return isWanted() && output?.context.state === "running" ? output : undefined;
}
