import { beforeEach, expect, test, vi } from "vitest";
import { remember } from "../base/storage";
import { getRoom, type ListedRoom, type Room } from "./api";
import { ApiError } from "./errors";
import { findLoss, noteSeats, seatsLost } from "./seats";

const guest = (...seats: number[]) => ({ you: { host: false, seats } });
const host = (...seats: number[]) => ({ you: { host: true, seats } });

test("a guest with two seats is told which one was taken", () => {
  expect(seatsLost(guest(1, 2), guest(2))).toEqual([1]);
});

test("a seat that is gained, given away or the last one is no such loss", () => {
  expect(seatsLost(guest(1), guest(1, 2))).toEqual([]);
  expect(seatsLost(host(0, 1), host(0))).toEqual([]);
  expect(seatsLost(guest(1), guest())).toEqual([]);
});

vi.mock("../base/messages", () => ({}));
vi.mock("./api", () => ({ getRoom: vi.fn() }));

const room = (seats: number[], more = {}) =>
  ({ id: "a", over: false, you: { host: false, seats }, ...more }) as Room & ListedRoom;

beforeEach(() => {
  vi.resetAllMocks();
  remember("guest-seats", undefined);
  noteSeats(room([1, 2]));
});

test("a seat that was lost while away is found until it has been shown", async () => {
  expect(await findLoss([room([1, 2])])).toBeUndefined();
  expect(await findLoss([room([2])])).toMatchObject({ seats: [1] });
  noteSeats(room([2]));
  expect(await findLoss([room([2])])).toBeUndefined();
});

test("a room that has left the shelf is asked for its seats", async () => {
  vi.mocked(getRoom).mockResolvedValue(room([]));
  expect(await findLoss([])).toMatchObject({ room: { id: "a" }, seats: [1, 2] });
});

test.each([
  ["deleted", () => Promise.reject(new ApiError("no-room"))],
  ["finished", () => Promise.resolve(room([], { over: true }))],
])("a %s game is no loss, and is not asked for again", async (_, answer) => {
  vi.mocked(getRoom).mockImplementation(answer);
  expect([await findLoss([]), await findLoss([])]).toEqual([undefined, undefined]);
  expect(getRoom).toHaveBeenCalledOnce();
});
