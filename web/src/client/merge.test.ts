import { expect, test } from "vitest";
import type { Room } from "./api";
import { merge } from "./merge";

const HOST = { host: true, seats: [0] };
const NOBODY = { host: false, seats: [] };

function room(version: number, since = version, more: Partial<Room> = {}): Room {
  const changes = Array.from({ length: version - since }, (_, index) => ({
    version: since + index + 1,
    kind: "play",
    steps: [],
  }));
  return { version, changes, you: HOST, connected: [0], next: null, ...more } as Room;
}

const knownAt = (version: number) => ({ room: room(version), seatsVersion: version });

test("of a later room only the changes that are new are shown", () => {
  const merged = merge(knownAt(4), room(6, 2), "socket");
  expect(merged.room.version).toBe(6);
  expect(merged.changes?.map(({ version }) => version)).toEqual([5, 6]);
});

test("an answer that the socket has overtaken changes nothing", () => {
  const known = knownAt(6);
  const merged = merge(known, room(5, 4, { you: NOBODY, connected: [] }), "answer");
  expect(merged.moved).toBe(false);
  expect(merged.room).toBe(known.room);
});

test("a gap in the changes is reported", () => {
  expect(merge(knownAt(4), room(40, 38), "socket")).toMatchObject({ moved: true, changes: null });
});

test("the socket says who is connected, and an answer which seats are this device's", () => {
  const news = room(4, 4, { you: NOBODY, connected: [0, 1] });
  expect(merge(knownAt(4), news, "socket").room).toMatchObject({ you: HOST, connected: [0, 1] });
  expect(merge(knownAt(4), news, "answer").room).toMatchObject({ you: NOBODY, connected: [0] });
});

test("an answer behind the socket still says which seats are this device's", () => {
  const ahead = merge(knownAt(4), room(6, 4), "socket");
  const merged = merge(ahead, room(5, 4, { you: NOBODY }), "answer");
  expect(merged.room).toMatchObject({ version: 6, you: NOBODY });
});

test("a table that was restored from a backup is followed back", () => {
  const back = merge(knownAt(9), room(3), "rewound");
  expect(back).toMatchObject({ room: { version: 3 }, moved: true, changes: null });
  expect(merge(back, room(3, 3, { you: NOBODY }), "answer").room.you).toEqual(NOBODY);
});

test("a game that followed is forgotten when it is deleted", () => {
  const known = { room: room(7, 7, { next: "again" }), seatsVersion: 7 };
  expect(merge(known, room(7), "socket").room.next).toBeNull();
  expect(merge(known, room(6), "answer").room.next).toBe("again");
});
