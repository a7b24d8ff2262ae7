import { expect, test } from "vitest";
import { advance, type Crossing } from "./crossing";

/** The percent that is shown after each of these shares. Null is a worker that loads nothing. */
function shown(...shares: (number | null)[]) {
  let crossing: Crossing | null = null;
  return shares.map((share) => {
    crossing = advance(crossing, share, true);
    return crossing && Math.round(100 * crossing.share);
  });
}

test("the picture stays between two parts, and the boat never sails back", () => {
  expect(shown(0, 1, null, 0, 0.5, 0.2, 1)).toEqual([0, 85, 85, 85, 91, 91, 98]);
});

test("a wait in which nothing loads has no picture", () => {
  expect(shown(null)).toEqual([null]);
});

test("the picture goes when nobody waits any more", () => {
  expect(advance({ share: 0.8, from: 0 }, null, false)).toBeNull();
});
