/** This device's settings. Assign to a signal's `value`, and the page follows and remembers. */
import { computed, effect, signal } from "@preact/signals";
import { isBoolean, isText, stored, storedMap } from "./storage";

export const settings = {
  /** Silences the voice and the sound effects alike. */
  muted: stored("muted", false, isBoolean),
  voice: stored("voice", true, isBoolean),
  effects: stored("effects", true, isBoolean),
  /** Whether an idle player is reminded. */
  nudges: stored("nudges", true, isBoolean),
  /** Less motion, also where the device does not ask for it. */
  calm: stored("calm", false, isBoolean),
  /** No pauses for a child to follow the moves of others. */
  brisk: stored("brisk", false, isBoolean),
  /** A language's code, or "" to follow the browser. */
  language: stored("language", "", isText),
};

const query = matchMedia("(prefers-reduced-motion: reduce)");
const deviceIsCalm = signal(query.matches);
query.addEventListener("change", () => {
  deviceIsCalm.value = query.matches;
});

/** Style sheets see the same as `:root[data-calm]`. */
export const reducedMotion = computed(() => settings.calm.value || deviceIsCalm.value);

effect(() => {
  document.documentElement.toggleAttribute("data-calm", reducedMotion.value);
});

/** Whether a game's tutorial has been finished or turned down on this device. */
export const met = storedMap("met", isBoolean);
