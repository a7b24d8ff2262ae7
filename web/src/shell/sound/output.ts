/** The way to the speaker. Browsers keep it shut until a gesture, and shut it again at will. */
import { settings } from "../settings";
import { onGesture } from "./gestures";

let output: AudioNode | undefined;

function open(): AudioNode {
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
  if (!window.AudioContext) return;
  if (!output || output.context.state === "closed") output = open();
  resume();
});
document.addEventListener("visibilitychange", () => document.hidden || resume());

/** Where to connect a sound, or undefined if none should or can be heard now. */
export function speaker(): AudioNode | undefined {
  const wanted = !settings.muted.peek() && settings.effects.peek() && !document.hidden;
  return wanted && output?.context.state === "running" ? output : undefined;
}
