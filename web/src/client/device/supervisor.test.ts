import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { FromWorker, Part, ToWorker } from "./protocol";
import { GivenUp, Supervisor } from "./supervisor";

/** A worker that answers pings until it `hangs`. */
class FakeWorker {
  asked: ToWorker[] = [];
  hangs = false;
  terminated = false;
  onmessage = (_event: { data: FromWorker }) => {};
  onerror = (_event: object) => {};
  say = (data: FromWorker) => this.onmessage({ data });
  load = (...parts: Part[]) => this.say({ type: "loading", parts });
  postMessage(message: ToWorker) {
    if (message.method !== "ping") this.asked.push(message);
    else if (!this.hangs) this.pong();
  }
  pong = () => setTimeout(() => this.say({ type: "answer", id: 0, value: undefined }));
  terminate() {
    this.terminated = true;
  }
}

function supervised() {
  const workers: FakeWorker[] = [];
  const supervisor = new Supervisor({
    spawn: () => workers[workers.push(new FakeWorker()) - 1] as unknown as Worker,
    download: async () => new ArrayBuffer(1),
    shareArrived: () => 1,
  });
  const newest = () => workers.at(-1) as FakeWorker;
  /** The newest worker, once it has said that it is ready. */
  function running() {
    newest().load();
    return newest();
  }
  /** How long the newest worker may hang before it is ended. */
  function patience() {
    const worker = Object.assign(running(), { hangs: true });
    const began = Date.now();
    while (!worker.terminated) vi.advanceTimersByTime(100);
    return Math.floor((Date.now() - began) / 1000);
  }
  const ask = (bytes = 0) => supervisor.ask("unwatch", () => 1, { bytes }).catch((error) => error);
  return { supervisor, workers, newest, running, patience, ask };
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("document", { hidden: false });
});
afterEach(() => void vi.useRealTimers());

test("answers find their callers in any order", async () => {
  const { supervisor, running } = supervised();
  const calls = [1, 2].map((number) => supervisor.ask("unwatch", () => number));
  const worker = running();
  for (const { id, argument } of worker.asked.reverse()) {
    expect(supervisor.busy.value).toBe(true);
    worker.say({ type: "answer", id, value: argument });
  }
  expect(await Promise.all(calls)).toEqual([1, 2]);
  expect(supervisor.busy.value).toBe(false);
});

test("a worker that answers its pings is left alone", () => {
  const { workers, running, ask } = supervised();
  ask();
  running();
  vi.advanceTimersByTime(600_000);
  expect(workers.map((worker) => worker.terminated)).toEqual([false]);
});

test("the worker that replaces a dead one is asked again", async () => {
  const { running, ask } = supervised();
  const answer = ask();
  running().onerror({});
  const second = running();
  second.say({ type: "answer", id: second.asked[0]?.id ?? 0, value: "done" });
  expect(await answer).toBe("done");
});

test("a hung worker is replaced within five seconds, and the same work then gets longer", async () => {
  const { workers, patience, ask } = supervised();
  const answer = ask();
  expect([patience(), patience(), patience()]).toEqual([4, 12, 60]);
  expect(await answer).toBeInstanceOf(GivenUp);
  expect(workers).toHaveLength(3);
  ask();
  expect(patience()).toBe(4);
});

test("a large file gets more time", () => {
  const { patience, ask } = supervised();
  ask(10e6);
  expect(patience()).toBe(54);
});

test("a device that has shown itself slow gets more time", () => {
  const { running, patience, ask } = supervised();
  ask();
  const worker = Object.assign(running(), { hangs: true });
  vi.advanceTimersByTime(3900);
  worker.pong();
  expect(patience()).toBeGreaterThan(5);
});

test("what kills its workers is given up, though other questions are answered meanwhile", async () => {
  const { workers, running, ask } = supervised();
  const deadly = ask();
  for (let death = 0; death < 3; death++) {
    ask();
    const worker = running();
    worker.say({ type: "answer", id: worker.asked.at(-1)?.id ?? 0, value: "fine" });
    worker.onerror({});
  }
  expect(await deadly).toBeInstanceOf(GivenUp);
  vi.advanceTimersByTime(600_000);
  expect(workers).toHaveLength(3);
});

test("a question that is open beside a deadly one is still answered", async () => {
  const { running, ask } = supervised();
  const [deadly, harmless] = [ask(), ask()];
  for (let death = 0; death < 3; death++) running().onerror({});
  const worker = running();
  worker.say({ type: "answer", id: worker.asked[0]?.id ?? 0, value: "fine" });
  expect([await deadly, await harmless]).toEqual([expect.any(GivenUp), "fine"]);
});

test("deaths that lie far apart add up against a long request, but not against a watch", async () => {
  const { supervisor, running, ask } = supervised();
  const request = ask();
  supervisor.ask("watch", () => ({ watch: 1, room: "", since: 0, seated: true, idleSeconds: 0 }));
  for (let death = 0; death < 5; death++) {
    const worker = running();
    vi.advanceTimersByTime(20_000);
    worker.onerror({});
  }
  expect(await request).toBeInstanceOf(GivenUp);
  expect(supervisor.busy.value).toBe(true);
});

test("a worker whose script does not arrive is tried for as long as it takes", () => {
  const { supervisor, workers, newest, running, ask } = supervised();
  ask();
  for (let tries = 1; tries < 10; tries++) {
    newest().onerror({});
    expect([supervisor.state.value, workers.length]).toEqual(["unreachable", tries]);
    vi.advanceTimersByTime(2000);
  }
  expect(running().asked).toHaveLength(1);
  expect(supervisor.state.value).toBe("running");
});

test("a worker that fails as it starts is tried three times, and then only if that is allowed", async () => {
  const { supervisor, workers, newest, ask } = supervised();
  const answer = ask();
  for (let tries = 0; tries < 3; tries++) {
    newest().load("interpreter");
    newest().onerror({});
    vi.advanceTimersByTime(2000);
  }
  expect(await answer).toBeInstanceOf(GivenUp);
  expect(await ask()).toBeInstanceOf(GivenUp);
  expect([supervisor.state.value, workers.length]).toEqual(["halted", 3]);
  supervisor.allowStarts();
  ask();
  expect(workers).toHaveLength(4);
});

test("a worker gets each part once, and may be silent for longer while it compiles", async () => {
  const { supervisor, running } = supervised();
  supervisor.start();
  const worker = Object.assign(running(), { hangs: true });
  worker.load("numpy");
  worker.load("numpy", "mujoco");
  await vi.advanceTimersByTimeAsync(60_000);
  expect(worker.asked).toMatchObject(["numpy", "mujoco"].map((part) => ({ argument: { part } })));
  expect(worker.terminated).toBe(false);
});

test("a dead worker's last words are not heard", () => {
  const { supervisor, running, ask } = supervised();
  ask();
  const first = running();
  first.onerror({});
  first.load();
  expect(supervisor.state.value).toBe("starting");
});
