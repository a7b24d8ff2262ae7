import { expect, test } from "vitest";
import { timeOfDay, wishStatus } from "./rounds";

const at = (round: number, last_round: number | null = null) => ({
  round,
  last_round,
  over: false,
  can_call_last_round: true,
});

test("the sun rises in the first round and sets in the last", () => {
  expect([1, 3, 5].map((round) => timeOfDay(at(round, 5)))).toEqual([0, 0.5, 1]);
  expect(timeOfDay(at(1, 1))).toBe(1);
  expect(timeOfDay(at(40))).toBe(0.5);
});

test("a wish waits for its round, and is sent late if that was missed", () => {
  const moments = [at(3), at(4), at(5, 9)];
  expect(moments.map((now) => wishStatus(4, now))).toEqual(["wait", "send", "send"]);
});

test("a wish waits until the table would take it", () => {
  expect(wishStatus(1, { ...at(1), can_call_last_round: false })).toBe("wait");
});

test("a wish is needless when the game ends as soon anyway", () => {
  const moments = [at(3, 4), at(6, 6), { ...at(3), over: true }];
  for (const now of moments) expect(wishStatus(4, now)).toBe("needless");
});
