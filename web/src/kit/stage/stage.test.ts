import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { settings } from "../../base/settings";
import { accessSettings } from "../access";
import type { Line, Scene, Step } from "../game";
import { type LoadedGame, Stage } from "./stage";

/** All that was animated and told, in order. */
const seen = vi.hoisted((): string[] => []);

vi.mock("../../base/messages", () => ({ t: (id: string) => id, listOf: String }));
vi.mock("../voice/narrator", () => ({
  textOf: (line: Line) => line.id,
  announce() {},
  narrate(line: Line) {
    seen.push(line.id);
    return new Promise((resolve) => setTimeout(resolve, 2000, true));
  },
}));

const scene = (position: number, more: Partial<Scene> = {}) =>
  ({ position, players: [], round: 1, last_round: null, lesson: null, ...more }) as Scene;

function step(from: number, verb = "hop", after: Partial<Scene> = {}): Step {
  const scenes = { before: scene(from), after: scene(from + 1, after) };
  return { seat: 0, event: { do: verb }, own: true, shown: null, frames: null, ...scenes };
}

let stage: Stage;
const shown = () => stage.scene.peek().position;
const play = (...steps: Step[]) => stage.play(steps, steps.at(-1)?.after as Scene);

beforeEach(() => {
  vi.useFakeTimers();
  seen.length = 0;
  settings.brisk.value = false;
  accessSettings.robotPace.value = "usual";
  const game = {
    name: "toy",
    dice: () => [],
    tell: ({ after }: Step) => ({ id: `told ${after.position}` }),
    pictures: { ending: {} },
    reason: () => ({ id: "reason" }),
  };
  stage = new Stage(game as unknown as LoadedGame, scene(0));
  stage.playing.subscribe((playing) => {
    if (!playing) return;
    seen.push(`${playing.step.event.do} from ${shown()}`);
    setTimeout(playing.done, 500);
  });
});

afterEach(() => {
  vi.useRealTimers();
});

test("steps are animated and told in order, also those that arrive meanwhile", async () => {
  play(step(0), step(1));
  await vi.advanceTimersByTimeAsync(100);
  play(step(2));
  expect([shown(), stage.busy.peek()]).toEqual([0, true]);
  await vi.runAllTimersAsync();
  expect(seen).toEqual(["hop from 0", "told 1", "hop from 1", "told 2", "hop from 2", "told 3"]);
  expect([shown(), stage.busy.peek()]).toEqual([3, false]);
});

test("a step waits until the line before it has been heard, unless the player moves on", async () => {
  play(step(0), step(1));
  await vi.advanceTimersByTimeAsync(2400);
  expect(shown()).toBe(1);
  await vi.advanceTimersByTimeAsync(700);
  stage.interrupt();
  play(step(2));
  await vi.advanceTimersByTimeAsync(600);
  expect(shown()).toBe(3);
});

test("a jump lets the animation end, and tells nothing of what it dropped", async () => {
  play(step(0), step(1));
  await vi.advanceTimersByTimeAsync(100);
  stage.jump(scene(7));
  expect(shown()).toBe(0);
  await vi.runAllTimersAsync();
  expect([seen, shown()]).toEqual([["hop from 0"], 7]);
});

test("after a long time away the latest scene is shown at once", () => {
  play(...Array.from({ length: 60 }, (_, from) => step(from)));
  expect([seen, shown(), stage.busy.peek()]).toEqual([[], 60, false]);
});

test("the dice lie still before the board hears of a roll", async () => {
  play(step(0, "roll"));
  await vi.advanceTimersByTimeAsync(900);
  expect([seen, stage.rolling.peek()]).toEqual([[], { do: "roll" }]);
  await vi.runAllTimersAsync();
  expect([seen[0], stage.rolling.peek()]).toEqual(["roll from 0", null]);
});

test("the brisk pace lets each reason of the ending be heard to its end", async () => {
  settings.brisk.value = true;
  stage.jump(scene(0, { ending: "full", rules: {}, winners: [] }));
  stage.tellOutcome(() => true);
  await vi.advanceTimersByTimeAsync(1900);
  expect(seen).toEqual(["toy-ending-full"]);
  await vi.runAllTimersAsync();
  expect(seen).toEqual(["toy-ending-full", "reason", "winner-everyone"]);
});

test("slow robots wait before each step, even at the brisk pace", async () => {
  settings.brisk.value = true;
  accessSettings.robotPace.value = "slower";
  play({ ...step(0), own: false });
  await vi.advanceTimersByTimeAsync(3400);
  expect(seen).toEqual([]);
  await vi.advanceTimersByTimeAsync(100);
  expect(seen).toEqual(["hop from 0"]);
});

test("the last round is announced after the step that begins it", async () => {
  play(step(0, "hop", { last_round: 2 }), step(1, "hop", { round: 2, last_round: 2 }));
  await vi.runAllTimersAsync();
  expect(seen).toEqual(["hop from 0", "told 1", "hop from 1", "told 2", "table-last-round"]);
});

test("a parent's call for the last round never reaches the game", async () => {
  play(step(0, "last-round", { last_round: 1 }));
  await vi.runAllTimersAsync();
  expect(seen).toEqual(["table-last-round"]);
});
