import { expect, test } from "vitest";
import type { Aim, IceEvent, IceScene, IceStep } from "../types";
import { aimAfter, aimOf, modeOf } from "./modes";

const STEP: IceEvent = { do: "step", hole: "b2" };
const HACK: IceEvent = { do: "hack", hole: "b2" };
const FISH: IceEvent = { do: "fish", hole: "b1" };
const FISH_AGAIN: IceEvent = { do: "fish", hole: "a1" };
const THAW: IceEvent = { do: "thaw", floe: "B" };
const END: IceEvent = { do: "end" };

/** As much of a scene as modes read. Hole a1 is emptied. */
const sceneOf = (legal: IceEvent[], awaits = "player") =>
  ({
    legal,
    awaits,
    position: { emptied: "1" },
    rules: { board: ["AA", "BB"] },
  }) as unknown as IceScene;

const chosen = (mode: Aim["mode"]): Aim => ({ mode, lasting: true });

/** The mode after steps that lead to these scenes. */
function modeAfter(first: Aim | null, ...scenes: IceScene[]) {
  let aim = first;
  for (const after of scenes) aim = aim && aimAfter(aim, { after } as IceStep);
  return modeOf(scenes[scenes.length - 1] as IceScene, aim);
}

test.each([
  [[STEP, HACK, FISH, THAW], "fish"],
  [[STEP, HACK, FISH_AGAIN, THAW], "hack"],
  [[STEP, FISH_AGAIN, THAW], "step"],
  [[FISH_AGAIN, THAW], "weather"],
  [[THAW], "weather"],
  [[FISH_AGAIN, END], "fish"],
])("the most useful mode of %j is %s", (legal, mode) => {
  expect(modeOf(sceneOf(legal))).toBe(mode);
});

test("a puzzle offers its weather first", () => {
  const scene = { ...sceneOf([STEP, THAW]), puzzle: { goal: {} } } as IceScene;
  expect(modeOf(scene)).toBe("weather");
});

test("a chosen tool stays for the turn, through a catch, and no longer", () => {
  const all = sceneOf([STEP, HACK, FISH]);
  expect(modeAfter(chosen("step"), all)).toBe("step");
  expect(modeAfter(chosen("step"), sceneOf([], "catch"), all)).toBe("step");
  expect(modeAfter(chosen("step"), sceneOf([], "roll"), all)).toBe("fish");
});

test("a hint's tool stays for one move", () => {
  const scene = sceneOf([STEP, HACK]);
  expect(modeOf(scene, aimOf(STEP))).toBe("step");
  expect(modeAfter(aimOf(STEP), scene)).toBe("hack");
});

test("the rod is put away when its holes are emptied, but can be chosen for them", () => {
  const later = sceneOf([HACK, FISH_AGAIN]);
  expect(modeAfter(chosen("fish"), later)).toBe("hack");
  expect(modeOf(later, chosen("fish"))).toBe("fish");
});

test("after an early change of weather the pips are offered again", () => {
  expect(modeOf(sceneOf([HACK, THAW]), chosen("weather"))).toBe("weather");
  expect(modeAfter(chosen("weather"), sceneOf([HACK, END]))).toBe("hack");
});

test.each([
  [{ fish: 2 }, "fish"],
  [{ floes: ["A", "B"] }, "hack"],
])("after a hack in a puzzle with the goal %j, the mode is %s", (goal, mode) => {
  expect(modeOf({ ...sceneOf([STEP, HACK, FISH]), puzzle: { goal } } as never)).toBe(mode);
});
