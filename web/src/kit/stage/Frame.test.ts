import { expect, test } from "vitest";
import { timeOfDay } from "./Frame";

test("the sun rises in the first round and sets in the last", () => {
  expect([1, 3, 5].map((round) => timeOfDay(round, 5))).toEqual([0, 0.5, 1]);
  expect(timeOfDay(1, 1)).toBe(1);
  expect(timeOfDay(40, null)).toBe(0.5);
});
