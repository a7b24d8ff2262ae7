import { expect, test } from "vitest";
import { nextWholeRound, timeOfDay, wishStatus } from "./rounds";

const at = (round: number, turn: number, awaits: string, last_round: number | null = null) => ({
  round,
  turn,
  awaits,
  last_round,
  over: false,
});

test("the sun rises in the first round and sets in the last", () => {
  expect([1, 3, 5].map((round) => timeOfDay(at(round, 0, "roll", 5)))).toEqual([0, 0.5, 1]);
  expect(timeOfDay(at(1, 0, "roll", 1))).toBe(1);
  expect(timeOfDay(at(40, 0, "roll"))).toBe(0.5);
});

test("everybody gets one more turn", () => {
  const moments = [at(3, 0, "roll"), at(3, 0, "player"), at(3, 1, "roll")];
  expect(moments.map(nextWholeRound)).toEqual([3, 4, 4]);
});

test("a wish waits for its round, and is sent late if that was missed", () => {
  const moments = [at(3, 1, "player"), at(4, 0, "roll"), at(5, 1, "player", 9)];
  expect(moments.map((now) => wishStatus(4, now))).toEqual(["wait", "send", "send"]);
});

test("a wish waits for the game's first roll", () => {
  expect(wishStatus(1, at(1, 0, "roll"))).toBe("wait");
  expect(wishStatus(1, at(1, 0, "player"))).toBe("send");
});

test("a wish is needless when the game ends as soon anyway", () => {
  const moments = [at(3, 1, "roll", 4), at(6, 0, "roll", 6), { ...at(3, 0, "roll"), over: true }];
  for (const now of moments) expect(wishStatus(4, now)).toBe("needless");
});
