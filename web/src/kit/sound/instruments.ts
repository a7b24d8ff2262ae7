/**
 * Two instruments, from which every sound effect is made. Times are in seconds, pitches in Hz.
 * Browsers suspend the audio context until a gesture, and may suspend it again at any time.
 */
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
function speaker(): AudioNode | undefined {
  return isWanted() && output?.context.state === "running" ? output : undefined;
}

interface Sound {
  pitch: number;
  /** The pitch to glide to. */
  to?: number;
  seconds: number;
  /** How long from now it starts. */
  after?: number;
  /** From 0 to 1; 0.2 unless given. */
  volume?: number;
  /** How long it swells before it fades. */
  attack?: number;
}

function play(
  sound: Sound,
  out: AudioNode,
  source: AudioScheduledSourceNode,
  pitched: OscillatorNode | BiquadFilterNode,
): void {
  const { pitch, to = pitch, seconds, after = 0, volume = 0.2, attack = 0.005 } = sound;
  const start = out.context.currentTime + after;
  const envelope = out.context.createGain();
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + attack);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + seconds); // It cannot reach 0.
  pitched.frequency.setValueAtTime(pitch, start);
  pitched.frequency.exponentialRampToValueAtTime(to, start + seconds);
  pitched.connect(envelope).connect(out);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(start + seconds);
}

/** A note: a plop, a chirp, a bell. */
export function tone(sound: Sound & { shape?: OscillatorType }): void {
  const out = speaker();
  if (!out) return;
  const oscillator = new OscillatorNode(out.context, { type: sound.shape ?? "sine" });
  play(sound, out, oscillator, oscillator);
}

let hiss: AudioBuffer | undefined;

/** Filtered noise around a pitch: a crack, a splash, the wind. A higher `focus` rings more. */
export function noise(sound: Sound & { filter?: BiquadFilterType; focus?: number }): void {
  const out = speaker();
  if (!out) return;
  const { context } = out;
  if (!hiss) {
    hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    hiss.getChannelData(0).set(Array.from({ length: hiss.length }, () => Math.random() * 2 - 1));
  }
  const source = new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
  const { filter: type = "bandpass", focus: Q = 1 } = sound;
  const filter = new BiquadFilterNode(context, { type, Q });
  source.connect(filter);
  play(sound, out, source, filter);
}

/** Notes one after the other, in semitones above middle C. */
export function tune(notes: readonly number[], beat = 0.11, after = 0): void {
  notes.forEach((note, index) => {
    const pitch = 261.63 * 2 ** (note / 12);
    tone({ pitch, seconds: beat * 3, after: after + index * beat, shape: "triangle" });
  });
}
