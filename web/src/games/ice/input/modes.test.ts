import { expect, test } from "vitest";
import type { IceEvent, IceScene } from "../types";
import { choiceOf, modeOf } from "./modes";
import { pointedAt } from "./pointer";

const STEP: IceEvent = { do: "step", hole: "b2" };
const HACK: IceEvent = { do: "hack", hole: "b2" };
const FISH: IceEvent = { do: "fish", hole: "b1" };
const FISH_AGAIN: IceEvent = { do: "fish", hole: "a1" };
const THAW: IceEvent = { do: "thaw", floe: "B" };
const END: IceEvent = { do: "end" };

/** As much of a scene as modes read. Hole a1 is emptied. */
const sceneOf = (legal: IceEvent[], { pips = 3, round = 1, turn = 0 } = {}) =>
  ({
    legal,
    round,
    turn,
    position: { pips, emptied: "1" },
    rules: { board: ["AA", "BB"] },
  }) as unknown as IceScene;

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

test("a chosen tool stays for the turn, and no longer", () => {
  const legal = [STEP, HACK, FISH];
  const boots = choiceOf(sceneOf(legal), "step");
  expect(modeOf(sceneOf(legal, { pips: 2 }), boots)).toBe("step");
  expect(modeOf(sceneOf(legal, { turn: 1 }), boots)).toBe("fish");
  expect(modeOf(sceneOf(legal, { round: 2 }), boots)).toBe("fish");
});

test("a hint's tool stays for one move", () => {
  const legal = [STEP, HACK];
  const boots = choiceOf(sceneOf(legal), "step", false);
  expect(modeOf(sceneOf(legal), boots)).toBe("step");
  expect(modeOf(sceneOf(legal, { pips: 2 }), boots)).toBe("hack");
});

test("the rod is put away when its holes are emptied, but can be chosen for them", () => {
  const rod = choiceOf(sceneOf([HACK, FISH]), "fish");
  const later = sceneOf([HACK, FISH_AGAIN], { pips: 2 });
  expect(modeOf(later, rod)).toBe("hack");
  expect(modeOf(later, choiceOf(later, "fish"))).toBe("fish");
});

test("after an early change of weather the pips are offered again", () => {
  const weather = choiceOf(sceneOf([HACK, THAW]), "weather");
  expect(modeOf(sceneOf([HACK, THAW]), weather)).toBe("weather");
  expect(modeOf(sceneOf([HACK, END]), weather)).toBe("hack");
});

test("the end button is pointed at unasked only when nothing useful is left", () => {
  const pointed = (legal: IceEvent[]) =>
    pointedAt({ scene: sceneOf(legal), hint: null, lesson: null }, "fish");
  expect(pointed([FISH_AGAIN, END])).toEqual({ at: "end" });
  expect(pointed([FISH, END])).toBeNull();
});
