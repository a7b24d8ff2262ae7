import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Engine } from "./engine";
import { type FromWorker, HEARTBEAT_MS, type ToWorker } from "./protocol";

const SILENCE_MS = 10 * HEARTBEAT_MS;

class FakeWorker {
  asked: ToWorker[] = [];
  terminated = false;
  onmessage = (_event: { data: FromWorker }) => {};
  onerror = () => {};
  postMessage = (message: ToWorker) => this.asked.push(message);
  say = (data: FromWorker) => this.onmessage({ data });
  terminate() {
    this.terminated = true;
  }
}

function started() {
  const workers: FakeWorker[] = [];
  const spawn = () => {
    workers.push(new FakeWorker());
    return workers.at(-1) as unknown as Worker;
  };
  const engine = new Engine({ spawn, silenceMs: SILENCE_MS });
  engine.start();
  return { engine, workers, first: workers[0] as FakeWorker };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("answers find their callers in any order", async () => {
  const { engine, first } = started();
  const calls = [engine.call("unwatch", 1), engine.call("unwatch", 2)];
  for (const { id, argument } of first.asked.reverse()) {
    expect(engine.busy.value).toBe(true);
    first.say({ type: "answer", id, value: argument });
  }
  expect(await Promise.all(calls)).toEqual([1, 2]);
  expect(engine.busy.value).toBe(false);
});

test("a worker that falls silent is replaced, and one with a heartbeat is not", async () => {
  const { engine, workers, first } = started();
  first.say({ type: "loading", loading: null });
  const call = engine.call("unwatch", 1).catch((error) => error);
  for (let beat = 0; beat < 30; beat++) {
    vi.advanceTimersByTime(HEARTBEAT_MS);
    first.say({ type: "heartbeat" });
  }
  expect(first.terminated).toBe(false);
  vi.advanceTimersByTime(SILENCE_MS + 2 * HEARTBEAT_MS);
  expect(await call).toMatchObject({ hadStarted: true });
  expect(first.terminated).toBe(true);
  engine.call("unwatch", 2);
  expect(workers[1]?.asked).toHaveLength(1);
});

test("a worker that cannot start counts as stuck, and is not tried again at once", async () => {
  const { engine, first } = started();
  const failed = vi.fn();
  engine.call("unwatch", 1).catch(failed);
  first.onerror();
  await vi.advanceTimersByTimeAsync(1000);
  expect(engine.loading.value?.stuck).toBe(true);
  expect(failed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(5000);
  expect(failed).toHaveBeenCalledWith(expect.objectContaining({ hadStarted: false }));
});

test("a worker may be silent for longer while it starts", () => {
  const { first } = started();
  vi.advanceTimersByTime(4 * SILENCE_MS);
  expect(first.terminated).toBe(false);
});

test("a dead worker's last words are not heard", () => {
  const { engine, first } = started();
  first.onerror();
  engine.start();
  first.say({ type: "loading", loading: null });
  expect(engine.loading.value).not.toBeNull();
});
