import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { transport } from "#transport";
import { type Room, undo } from "./api";
import { ApiError } from "./errors";
import { deviceId } from "./keys";
import { LiveRoom } from "./live";
import type { Listener } from "./transport";

vi.mock("../base/messages", () => ({}));
vi.mock("#transport", () => ({ transport: { request: vi.fn(), listen: vi.fn() } }));

const HOST = { host: true, seats: [0] };
const guest = (...seats: number[]) => ({ host: false, seats });
const request = vi.mocked(transport.request);
const answer = (sent: Room) => request.mockResolvedValueOnce(sent as never);
const refuse = (code: string) => request.mockRejectedValueOnce(new ApiError(code));
const settled = () => vi.advanceTimersByTimeAsync(0);

/** A room with the changes of one kind that came after the version `since`. */
function room(version: number, { since = version, kind = "play", ...more } = {} as Fields): Room {
  const changes = Array.from({ length: version - since }, (_, index) => ({
    version: since + index + 1,
    kind,
  }));
  return {
    id: "r",
    version,
    players: [],
    changes,
    you: HOST,
    connected: [0],
    next: null,
    ...more,
  } as Room;
}
type Fields = Partial<Room> & { since?: number; kind?: string };

/** An open room, its socket, and the versions of the changes that it has passed on. */
function open(first: Room, watching = false) {
  const shown: (number[] | null)[] = [];
  const live = new LiveRoom(first, watching, (_, changes) => {
    shown.push(changes?.map(({ version }) => version) ?? null);
  });
  live.open();
  return { live, shown, socket: vi.mocked(transport.listen).mock.calls[0]?.[1] as Listener };
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.resetAllMocks();
  vi.mocked(transport.listen).mockReturnValue(() => {});
});
afterEach(() => vi.useRealTimers());

test("of a later room only the new changes are shown", () => {
  const { live, shown, socket } = open(room(4));
  socket.onRoom(room(6, { since: 2 }), false);
  expect([live.room.value.version, socket.since(), shown]).toEqual([6, 6, [[5, 6]]]);
});

test("a move that both the socket and its answer report is shown once", async () => {
  const { live, shown, socket } = open(room(4));
  answer(room(5, { since: 4, connected: [] }));
  const sent = live.change(undo);
  socket.onRoom(room(5, { since: 4 }), false);
  const fromSocket = live.room.value;
  await sent;
  expect(shown).toEqual([[5]]);
  expect(live.room.value).toBe(fromSocket);
});

test("after a gap in the changes the device asks which seats are its own", async () => {
  const { live, shown, socket } = open(room(4, { you: guest(1) }));
  answer(room(40, { you: guest() }));
  socket.onRoom(room(40, { since: 38 }), false);
  await settled();
  expect([shown, live.unseated.value]).toEqual([[null], true]);
});

test("the socket says who is connected, and an answer which seats are this device's", async () => {
  const { live, socket } = open(room(4));
  socket.onRoom(room(4, { you: guest(), connected: [0, 1] }), false);
  expect(live.room.value).toMatchObject({ you: HOST, connected: [0, 1] });
  answer(room(4, { you: guest(1), connected: [] }));
  await live.refresh();
  expect(live.room.value).toMatchObject({ you: guest(1), connected: [0, 1] });
});

test("an answer behind the socket still says which seats are this device's", async () => {
  const { live, socket } = open(room(4));
  socket.onRoom(room(6, { since: 4 }), false);
  answer(room(5, { since: 4, you: guest() }));
  await live.refresh();
  expect(live.room.value).toMatchObject({ version: 6, you: guest() });
});

test("a guest with two seats learns which one was taken", async () => {
  const { live, socket } = open(room(4, { you: guest(1, 2) }));
  answer(room(5, { you: guest(2) }));
  socket.onRoom(room(5, { since: 4, kind: "seats" }), false);
  await settled();
  expect([live.lostSeats.value, live.unseated.value]).toEqual([[1], false]);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(live.lostSeats.value).toEqual([]);
});

test("a table that was restored from a backup is followed back", async () => {
  const { live, shown, socket } = open(room(9));
  answer(room(3, { you: guest() }));
  socket.onRoom(room(3), true);
  await settled();
  expect(shown).toEqual([null]);
  expect(live.room.value).toMatchObject({ version: 3, you: guest() });
});

test("a game that followed is forgotten when it is deleted", async () => {
  const { live, socket } = open(room(7, { next: "again" }));
  answer(room(6));
  await live.refresh();
  expect(live.room.value.next).toBe("again");
  socket.onRoom(room(7), false);
  expect(live.room.value.next).toBeNull();
});

test("a move is repeated under one key for as long as the table is away", async () => {
  const { live, shown } = open(room(4));
  for (let tries = 0; tries < 5; tries++) refuse("offline");
  answer(room(5, { since: 4 }));
  live.change(undo);
  await settled();
  expect(live.outage.value?.code).toBe("offline");
  await vi.runAllTimersAsync();
  expect([live.outage.value, shown]).toEqual([null, [[5]]]);
  expect(new Set(request.mock.calls.map(([, call]) => call.key)).size).toBe(1);
});

test("a move that came too late is refused, and the room is fetched", async () => {
  const { live } = open(room(4));
  refuse("stale-version");
  answer(room(5, { since: 4 }));
  await expect(live.change(undo)).rejects.toMatchObject({ code: "stale-version" });
  expect(live.room.value.version).toBe(5);
});

test("a lost socket is made up for by one request, which may find the room deleted", async () => {
  const { live, socket } = open(room(4));
  refuse("no-room");
  socket.onLost();
  socket.onLost();
  await settled();
  expect([live.gone.value, request.mock.calls.length]).toEqual([true, 1]);
});

test("a tablet plays the seats that it has claimed or joined, and not another tablet's", () => {
  const players = [
    { device: deviceId() },
    { device: "other" },
    { device: "other", remote: true },
    {},
  ];
  const you = { host: true, seats: [0, 1, 2, 3] };
  expect(open(room(4, { players, you } as Fields)).live.room.value.you.seats).toEqual([0, 2, 3]);
});

test("a watcher shows no key", async () => {
  const { live, socket } = open(room(4, { you: guest() }), true);
  answer(room(4, { you: guest() }));
  await live.refresh();
  expect([socket.credentials(), live.unseated.value]).toEqual([{}, false]);
  expect(request.mock.calls[0]?.[1].token).toBeUndefined();
});

test("a closed room stops trying, and takes no more news", async () => {
  const { live, shown, socket } = open(room(4));
  live.close();
  refuse("offline");
  await expect(live.change(undo)).rejects.toMatchObject({ code: "offline" });
  socket.onRoom(room(5, { since: 4 }), false);
  expect(shown).toEqual([]);
});
