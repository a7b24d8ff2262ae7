import { expect, test } from "vitest";
import { seatsLost } from "./seats";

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
