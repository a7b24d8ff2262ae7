import { beforeEach, expect, test, vi } from "vitest";
import { EMPTY, withPiece } from "../samples.testing";
import { stillOf } from "../scene/snapshot";
import type { Step } from "../types";
import { animate } from "./animate";

const heard = vi.hoisted((): unknown[] => []);

vi.mock("../../../kit/sound/instruments", () => {
  const play = (sound: unknown) => heard.push(sound);
  return { tone: play, noise: play, tune: play };
});
vi.mock("../../../kit/motion", () => ({
  async wait() {},
  async tween(_: number, draw: (share: number) => void) {
    for (let frame = 0; frame <= 20; frame++) draw(frame / 20);
  },
}));

const FROG_ON_THE_EDGE = withPiece(EMPTY, "frog", [110, 0]);
const FALL = {
  event: { do: "rest" },
  before: { position: FROG_ON_THE_EDGE },
  after: { position: EMPTY },
  shown: { pieces: FROG_ON_THE_EDGE.pieces },
  frames: null,
} as unknown as Step;

/** Play the fall, and give how often the screen was splashed. */
async function fall({ leaving }: { leaving: boolean }): Promise<number> {
  const [closing, showSplash] = [new AbortController(), vi.fn()];
  const show = () => leaving && closing.abort();
  await animate(FALL, {
    from: stillOf(FROG_ON_THE_EDGE),
    show,
    showSplash,
    closed: closing.signal,
  });
  return showSplash.mock.calls.length;
}

beforeEach(() => {
  heard.length = 0;
});

test("a fall is heard, and splashes the screen once", async () => {
  expect(await fall({ leaving: false })).toBe(1);
  expect(heard).not.toEqual([]);
});

test("a fall makes no sound once the player has left the table", async () => {
  expect(await fall({ leaving: true })).toBe(0);
  expect(heard).toEqual([]);
});
