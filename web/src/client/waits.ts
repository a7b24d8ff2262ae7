/** Waits that have lasted long enough to tell of. */
import { computed, signal } from "@preact/signals";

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
