import { signal } from "@preact/signals";
import { beforeEach, expect, test, vi } from "vitest";
import { firstMessages } from "../../../base/messages";
import type { IceEvent, IceStep } from "../types";
import { animate } from "./animate";

const { heard, counted } = vi.hoisted(() => ({ heard: [] as unknown[], counted: [] as string[] }));

vi.mock("../../../kit/sound/instruments", () => {
  const play = (sound: unknown) => heard.push(sound);
  return { tone: play, noise: play, tune: play };
});
vi.mock("../../../kit/voice/speech", () => ({ say: (text: string) => counted.push(text) }));
vi.mock("../../../kit/motion", () => ({ async tween() {} }));

function play(event: IceEvent, closed = new AbortController().signal) {
  const scene = { position: { pips: 3 } };
  const step = { event, own: true, shown: { first: true }, before: scene, after: scene } as IceStep;
  return animate(step, signal(null), closed);
}

beforeEach(async () => {
  await firstMessages();
  heard.length = counted.length = 0;
});

test.each([
  [0, 0, []],
  [2, 1, [1, 2, 3]],
  [30, 4, [1, 2, 3, 4, 5, 6, 7, 34]],
])("%i small fish and %i big ones are counted aloud as %j", async (small, big, numbers) => {
  await play({ do: "catch", small, big });
  expect(counted).toEqual(numbers.map((fish) => (fish === 1 ? "One fish" : `${fish} fish`)));
});

test("a pip is counted aloud at a hack, but not at the rod, where fish are counted next", async () => {
  await play({ do: "hack", hole: "a1" });
  await play({ do: "fish", hole: "a1" });
  expect(counted).toEqual(["3"]);
});

test.each(["hack", "fish"] as const)("to %s is silent once the table is left", async (verb) => {
  await play({ do: verb, hole: "a1" }, AbortSignal.abort());
  expect(heard).toEqual([]);
  await play({ do: verb, hole: "a1" });
  expect(heard).not.toEqual([]);
});
