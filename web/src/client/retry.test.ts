import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { hedged } from "./retry";

vi.mock("../base/messages", () => ({}));

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Attempts that end when the test says so, and fail when they are aborted, as `fetch` does. */
function start() {
  const attempts: { signal: AbortSignal; answer(value: string): void }[] = [];
  const outcome = hedged<string>(
    (signal) =>
      new Promise((answer, fail) => {
        signal.onabort = fail;
        attempts.push({ signal, answer });
      }),
    { repeatMs: 2000, timeoutMs: 20_000 },
  ).catch((error) => error.code);
  return { attempts, outcome };
}

test("a lost request is made again", async () => {
  const { attempts, outcome } = start();
  await vi.advanceTimersByTimeAsync(2000);
  attempts[1]?.answer("second");
  expect(await outcome).toBe("second");
  expect(attempts[0]?.signal.aborted).toBe(true);
});

test("a slow answer still counts, and only two attempts are under way", async () => {
  const { attempts, outcome } = start();
  await vi.advanceTimersByTimeAsync(7000);
  expect(attempts.map(({ signal }) => signal.aborted)).toEqual([false, true, true, false]);
  attempts[0]?.answer("first");
  expect(await outcome).toBe("first");
  expect(vi.getTimerCount()).toBe(0);
});

test("no answer at all means offline", async () => {
  const { outcome } = start();
  await vi.advanceTimersByTimeAsync(20_000);
  expect(await outcome).toBe("offline");
});
