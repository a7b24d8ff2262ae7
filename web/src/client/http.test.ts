import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { timingOf, transport } from "./http";

vi.mock("../base/messages", () => ({}));

const file = (bytes: number) => new Blob([new Uint8Array(bytes)]);

test("a game's record that gets no answer is sent again within five seconds", () => {
  expect(timingOf("POST /api/records", file(30_000)).repeatMs).toBeLessThan(5000);
});

test("a huge file is not sent again while the server may be reading it", () => {
  expect(timingOf("POST /api/replays", file(8_000_000)).repeatMs).toBeGreaterThan(120_000);
});

/** A socket that does nothing unless the test makes it. */
class Socket {
  static all: Socket[] = [];
  closed = false;
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number }) => void;
  send = vi.fn();

  constructor(readonly url: string) {
    Socket.all.push(this);
  }

  close() {
    this.closed = true;
  }
}

function start() {
  const listener = {
    since: () => 4,
    credentials: () => ({ token: "ours", keys: ["seat"] }),
    onRoom: vi.fn(),
    onLost: vi.fn(),
    onGone: vi.fn(),
  };
  return { listener, stop: transport.listen("r 1", listener), first: Socket.all[0] as Socket };
}

beforeEach(() => {
  Socket.all = [];
  vi.useFakeTimers();
  vi.stubGlobal("window", globalThis);
  vi.stubGlobal("WebSocket", Socket);
  vi.stubGlobal("location", { href: "https://school.test/games/index.html#/room/r" });
  vi.stubGlobal("addEventListener", vi.fn());
  vi.stubGlobal("removeEventListener", vi.fn());
});
afterEach(() => vi.useRealTimers());

test("it connects beside the page, and shows every key", () => {
  const { first } = start();
  first.onopen?.();
  expect(first.url).toBe("wss://school.test/games/api/rooms/r%201/live?since=4&beat=1");
  expect(first.send).toHaveBeenCalledWith('{"token":"ours","keys":["seat"]}');
});

test("handshakes that hang are closed, and never more than five seconds apart", () => {
  start();
  for (let round = 0; round < 20; round++) {
    const before = Socket.all.length;
    vi.advanceTimersByTime(5000);
    expect(Socket.all.length).toBeGreaterThan(before);
  }
  expect(Socket.all.filter(({ closed }) => !closed).length).toBeLessThanOrEqual(1);
});

test("heartbeats keep a socket, and their end is noticed within four seconds", () => {
  const { listener, first } = start();
  for (let beat = 0; beat < 10; beat++) {
    vi.advanceTimersByTime(1500);
    first.onmessage?.({ data: "{}" });
  }
  expect(listener.onLost).not.toHaveBeenCalled();
  expect(listener.onRoom).not.toHaveBeenCalled();
  vi.advanceTimersByTime(4000);
  expect(listener.onLost).toHaveBeenCalledOnce();
});

test("a room with less than was known is marked as rewound", () => {
  const { listener, first } = start();
  for (const version of [2, 3]) first.onmessage?.({ data: JSON.stringify({ version }) });
  expect(listener.onRoom.mock.calls.map(([, rewound]) => rewound)).toEqual([true, false]);
});

test("a deleted room ends the listening", () => {
  const { listener, first } = start();
  first.onclose?.({ code: 4404 });
  expect(listener.onGone).toHaveBeenCalledOnce();
  expect(vi.getTimerCount()).toBe(0);
});
