import { expect, test } from "vitest";
import { freshBoard } from "../editors/BoardEditor";
import { cutFloes, isOnFloe } from "./floes";
import { holeAt, includes, indexOf, layOut, UNIT } from "./layout";

const WIDE = ["AABBC", "AABBC", "DDDEE"];
const LAKE = ["AAA", "ABA", "AAA"];

test("a board is turned to fit its space, and its holes keep their names and floes", () => {
  const [lying, upright] = [layOut(WIDE, 2), layOut(WIDE, 0.5)];
  expect(lying.holes.get("e1")).toMatchObject({ across: 4, down: 0, floe: "C", index: 4 });
  expect(upright.holes.get("e1")).toMatchObject({ across: 0, down: 4, floe: "C", index: 4 });
});

test("cells stretch by a fifth at most, and never shrink", () => {
  expect(layOut(WIDE, 10).cell).toEqual({ x: 1.2 * UNIT, y: UNIT });
  expect(layOut(WIDE, 5 / 3).cell).toEqual({ x: UNIT, y: UNIT });
});

test("a point belongs to the hole in whose square it lies, and to none off the board", () => {
  const layout = layOut(WIDE, 5 / 3);
  expect(holeAt({ x: 199, y: 201 }, layout)?.name).toBe("b3");
  expect(holeAt({ x: -1, y: 50 }, layout)).toBeUndefined();
  expect(holeAt({ x: 50, y: 301 }, layout)).toBeUndefined();
});

test("a set of holes is read bit by bit, on the largest board too", () => {
  const rows = freshBoard(26, 26, [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"]);
  const set = ((1n << 675n) | (1n << 27n) | 1n).toString(16);
  const holes = [...layOut(rows, 1).holes.values()];
  expect(holes.filter((hole) => includes(set, hole)).map(({ name }) => name)).toEqual([
    "a1",
    "b2",
    "z26",
  ]);
  expect(holes.filter(({ name, index }) => indexOf(name, rows) !== index)).toEqual([]);
});

test.each([[WIDE], [LAKE], [freshBoard(9, 7, [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"])]])(
  "each hole of %j lies on its floe alone",
  (rows) => {
    const layout = layOut(rows, 0.7);
    const floes = cutFloes(layout);
    for (const hole of layout.holes.values()) {
      const under = floes.filter((floe) => isOnFloe(hole, floe));
      expect(under.map(({ letter }) => letter)).toEqual([hole.floe]);
    }
  },
);

test("a floe round a lake has two shores, with water between it and its neighbour", () => {
  const floes = cutFloes(layOut(LAKE, 1));
  expect(floes.map(({ shores }) => shores.length)).toEqual([2, 1]);
  const across = Array.from({ length: 100 }, (_, x) => ({ x: 50 + x, y: 150 }));
  expect(across.some((point) => !floes.some((floe) => isOnFloe(point, floe)))).toBe(true);
});
