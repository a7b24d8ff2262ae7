/**
 * A request that gets no answer may be slow, or lost on a network that says nothing. The first
 * attempt is kept in case it is slow, and a new one is made at intervals in case it is lost.
 */
import { ApiError } from "./errors";

export interface Timing {
  repeatMs: number;
  timeoutMs: number;
}

/** The outcome of whichever attempt ends first. At most two are under way at a time. */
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
