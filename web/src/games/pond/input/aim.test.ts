import { expect, test } from "vitest";
import { EMPTY, lifting, openFields, putting, seeds } from "../samples.testing";
import { polar } from "../space";
import type { Aim } from "../types";
import { aimAfterKey, aimOfHint, aimOfLesson, choicesOf, eventOf } from "./aim";
import { rushAfter } from "./lowering";

test("a hint becomes an aim, whose event is the hint again", () => {
  const put = { do: "put", x: 61.25, y: -30.5, rush: 0 } as const;
  const lift = { do: "lift", piece: lifting(3).pieces[2]?.name ?? "" } as const;
  for (const [position, hint] of [
    [putting(1), put],
    [lifting(3), lift],
  ] as const) {
    const aim = aimOfHint(position, hint);
    expect(aim && eventOf(aim)).toEqual(hint);
  }
  expect(aimOfHint(EMPTY, { do: "end" })).toBeNull();
});

test("the tutorial points at the high side, whichever way the disc leans", () => {
  for (const step of seeds(24)) {
    const [x, y] = polar((step * Math.PI) / 12, 5);
    const [px, py] = aimOfLesson({ ...putting(5), tilt: [x, y] })?.point ?? [0, 0];
    expect((px * x + py * y) / (5 * Math.hypot(px, py))).toBeLessThan(-0.9);
  }
});

test.each(["ArrowLeft", "ArrowRight", "ArrowUp"])("%s reaches every piece to lift", (key) => {
  const position = lifting(3);
  let aim: Aim | null = null;
  const names = position.pieces.map(() => {
    aim = aimAfterKey(position, aim, key);
    return aim?.piece?.name;
  });
  expect(names.sort()).toEqual(position.pieces.map(({ name }) => name).sort());
});

test("the arrows keep to the open fields, and stop at the shore and the edge", () => {
  const position = { ...putting(1), fields: openFields(0, 1) };
  let aim = choicesOf(position)[0] ?? null;
  for (const key of ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"]) {
    for (const _ of seeds(9)) {
      aim = aimAfterKey(position, aim, key);
      const [x, y] = aim?.point ?? [0, 0];
      expect(Math.abs(Math.hypot(x, y) - 85)).toBeLessThan(35);
      expect(Math.abs((Math.atan2(y, x) * 180) / Math.PI - 36)).toBeLessThan(36);
    }
  }
  expect(aimAfterKey(position, aim, "Enter")).toBeNull();
});

test("with steady hands a tap drops nothing, and a longer hold is gentler", () => {
  expect([80, 350, 700, 1400, 5000].map(rushAfter)).toEqual([null, 0.75, 0.5, 0, 0]);
});
