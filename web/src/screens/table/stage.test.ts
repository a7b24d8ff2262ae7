import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Cover, Game, Line, Scene, Step } from "../../kit/game";
import { Stage } from "./stage";

/** All that was animated and told, in order. */
const seen = vi.hoisted((): string[] => []);

vi.mock("../../base/settings", () => {
  const off = { peek: () => false };
  return { settings: { brisk: off }, reducedMotion: off };
});
vi.mock("../../base/messages", () => ({ t: (id: string) => id }));
vi.mock("./sounds", () => ({ rattle() {}, evening() {} }));
vi.mock("../../kit/voice/narrator", () => ({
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
  vi.stubGlobal("document", { hidden: false });
  seen.length = 0;
  const game = { dice: () => [], tell: ({ after }: Step) => ({ id: `told ${after.position}` }) };
  stage = new Stage({ cover: { name: "toy" } as Cover, game: game as unknown as Game }, scene(0));
  stage.animator.current = ({ event }) => {
    seen.push(`${event.do} from ${shown()}`);
    return new Promise((resolve) => setTimeout(resolve, 500));
  };
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test("steps are animated and told in order, also those that arrive meanwhile", async () => {
  play(step(0), step(1));
  await vi.advanceTimersByTimeAsync(100);
  play(step(2));
  expect([shown(), stage.playing.peek()]).toEqual([0, true]);
  await vi.runAllTimersAsync();
  expect(seen).toEqual(["hop from 0", "told 1", "hop from 1", "told 2", "hop from 2", "told 3"]);
  expect([shown(), stage.playing.peek()]).toEqual([3, false]);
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
  expect([seen, shown(), stage.playing.peek()]).toEqual([[], 60, false]);
});

test("the dice lie still before the board hears of a roll", async () => {
  play(step(0, "roll"));
  await vi.advanceTimersByTimeAsync(900);
  expect([seen, stage.rolling.peek()]).toEqual([[], true]);
  await vi.runAllTimersAsync();
  expect([seen[0], stage.rolling.peek()]).toEqual(["roll from 0", false]);
});

test("an animation that fails does not end the game", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  stage.animator.current = () => Promise.reject(new Error("lost"));
  play(step(0));
  await vi.runAllTimersAsync();
  expect([shown(), stage.playing.peek(), logged.mock.calls.length]).toEqual([1, false, 1]);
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
