/** Coping with a slow or broken network: pausing, repeating, and noticing a long wait. */

import { computed, signal } from "@preact/signals";
import { ApiError } from "./errors";

/** The pause after so many failures. It varies, so that a classroom does not return all at once. */
export function backoffMs(failures: number): number {
  return Math.min(1500, 250 * 2 ** failures) * (0.5 + Math.random() / 2);
}

export interface Timing {
  repeatMs: number;
  timeoutMs: number;
}

/**
 * The outcome of whichever attempt ends first. A request that gets no answer may be slow or lost, so
 * the first attempt is kept, and a second one is made anew at intervals.
 */
export async function hedged<T>(
  attempt: (signal: AbortSignal) => Promise<T>,
  { repeatMs, timeoutMs }: Timing,
): Promise<T> {
  const first = new AbortController();
  let latest: AbortController | undefined;
  let repeating: ReturnType<typeof setInterval> | undefined;
  let timeout: ReturnType<typeof setTimeout> | undefined;
  try {
    return await new Promise<T>((resolve, reject) => {
      const start = ({ signal }: AbortController) =>
        attempt(signal).then(resolve, (error) => signal.aborted || reject(error));
      const repeat = () => {
        latest?.abort();
        latest = new AbortController();
        start(latest);
      };
      repeating = setInterval(repeat, repeatMs);
      timeout = setTimeout(() => reject(new ApiError("offline")), timeoutMs);
      start(first);
    });
  } finally {
    clearInterval(repeating);
    clearTimeout(timeout);
    first.abort();
    latest?.abort();
  }
}

/** After so long, an answer or a download counts as late. */
export const LATE_MS = 3000;

const waits = signal(0);

export const waiting = computed(() => waits.value > 0);

/** Count a wait until the returned function is called. */
export function beginWait(): () => void {
  waits.value = waits.peek() + 1;
  return () => {
    waits.value = waits.peek() - 1;
  };
}

/** Await some work, which counts as a wait once it is late. */
export async function waitFor<T>(work: Promise<T>): Promise<T> {
  let end: (() => void) | undefined;
  const timer = setTimeout(() => {
    end = beginWait();
  }, LATE_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    end?.();
  }
}
