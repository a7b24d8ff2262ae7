import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError, getHint, type Room, type Shapes } from "../../client/api";
import { accessSettings } from "../../kit/access";
import type { Turn } from "../../kit/game";
import type { LoadedGame } from "../../kit/stage/stage";
import { Controller } from "./controller";

/** The table: `change` answers a move, and `save` tells the controller of a new version. */
const table = vi.hoisted(() => ({ change: vi.fn(), save(_room: unknown, _changes: unknown) {} }));

vi.mock("../../base/messages", () => ({ t: (id: string) => id, hasMessage: () => true }));
vi.mock("../../client/api", async () => ({
  ApiError: (await import("../../client/errors")).ApiError,
  getHint: vi.fn(),
  undo() {},
}));
vi.mock("../../client/household", () => {
  const people = [
    { id: "ada", access: { scanning: "two" }, switches: ["steady-hands"] },
    { id: "bo", access: { scanning: "none" }, switches: [] },
    { id: "cy", access: {}, switches: [] },
  ];
  return { personOf: (id: string) => people.find((person) => person.id === id) };
});
vi.mock("../../client/live", async () => {
  const { batch, signal } = await import("@preact/signals");
  class LiveRoom {
    readonly room;
    readonly change = table.change;
    constructor(room: unknown, _watching: boolean, onChange: typeof table.save) {
      this.room = signal(room);
      table.save = (next, changes) =>
        batch(() => {
          this.room.value = next;
          onChange(next, changes);
        });
    }
  }
  return { LiveRoom };
});

const HOP = { do: "hop" };
const ADA_TO_MOVE = {
  version: 1,
  players: [
    { id: "ada", name: "Ada" },
    { name: "Robo", bot: "easy" },
    { id: "cy", name: "Cy", remote: true },
  ],
  you: { seats: [0] },
  connected: [],
  rules: {},
  switches: [],
  turn: 0,
  awaits: "player",
  round: 1,
  lesson: null,
  undo_seat: null,
} as unknown as Room;

const TOY = {
  name: "toy",
  pictures: { refusal: {}, hint: {} },
  aimOf: () => "hinted",
  guide: ({ aim }: Turn) => (aim === "boots" ? { prompt: { id: "toy-walk" } } : {}),
  prompt: () => ({ id: "toy-prompt" }),
  puzzles: { goal: () => ({ id: "toy-goal" }) },
  tell: () => null,
} as unknown as LoadedGame;

let controller: Controller;
const caption = () => controller.caption.value.id;
const turn = () => controller.turn.value;

function save(moment: Partial<Room>, kind = "play") {
  const room = { ...ADA_TO_MOVE, version: controller.live.room.value.version + 1, ...moment };
  table.save(room, [{ kind, steps: kind === "play" ? [{ ...room, seat: 0, event: HOP }] : [] }]);
}

function answerHints() {
  vi.mocked(getHint).mockResolvedValue({ event: HOP, code: "near" } as Shapes["Hint"]);
}

beforeEach(() => {
  vi.useFakeTimers();
  table.change.mockReset();
  controller = new Controller(ADA_TO_MOVE, TOY, false);
  controller.stage.playing.subscribe((playing) => playing && setTimeout(playing.done, 500));
});

afterEach(() => {
  vi.useRealTimers();
  accessSettings.scanning.value = "none";
});

test("of many quick taps only the first is sent", async () => {
  expect(await Promise.all([turn().act(HOP), turn().act(HOP)])).toEqual([true, false]);
  expect(table.change).toHaveBeenCalledOnce();
});

test("nothing is sent while a step is played, or in another's turn", async () => {
  save({});
  expect([turn().own, await turn().act(HOP)]).toEqual([true, false]);
  save({ turn: 2 });
  await vi.runAllTimersAsync();
  expect([caption(), await turn().act(HOP)]).toEqual(["table-waiting-away", false]);
  expect(table.change).not.toHaveBeenCalled();
});

test("a walk stops at a refused step, which is told before the prompt returns", async () => {
  table.change.mockResolvedValueOnce(undefined).mockRejectedValueOnce(new ApiError("no-pips"));
  expect(await turn().act(HOP, HOP, HOP)).toBe(false);
  expect([table.change.mock.calls.length, caption()]).toEqual([2, "toy-refusal-no-pips"]);
  await vi.runAllTimersAsync();
  expect(caption()).toBe("toy-prompt");
});

test("a move that somebody else overtook is not told as a mistake", async () => {
  table.change.mockRejectedValue(new ApiError("stale-version"));
  expect([await turn().act(HOP), caption()]).toEqual([false, "toy-prompt"]);
});

test("a hint aims, and the player's own choice ends both the hint and its words", async () => {
  answerHints();
  await controller.askHint();
  expect([turn().aim, turn().hint, caption()]).toEqual(["hinted", HOP, "toy-hint-near"]);
  turn().aimAt("boots");
  expect([turn().aim, turn().hint, caption()]).toEqual(["boots", null, "toy-walk"]);
});

test("a hint that arrives after the game has moved on is dropped", async () => {
  answerHints();
  const asked = controller.askHint();
  save({});
  await asked;
  expect([turn().hint, turn().aim]).toEqual([null, null]);
});

test("an aim outlasts a change of seats, but not a step or an undo", async () => {
  const aims = [];
  for (const kind of ["seats", "play", "undo"]) {
    turn().aimAt("boots");
    save({}, kind);
    await vi.runAllTimersAsync();
    aims.push(turn().aim);
  }
  expect(aims).toEqual(["boots", null, null]);
});

test("the offer to take a move back ends as soon as undo has gone", async () => {
  save({ turn: 1, awaits: "roll", undo_seat: 0 });
  await vi.runAllTimersAsync();
  expect(caption()).toBe("table-may-undo");
  save({ turn: 1, undo_seat: null });
  expect(caption()).toBe("table-others-turn");
});

test("while a puzzle's move comes to rest, the caption shows the goal and names nobody", async () => {
  const trying = { puzzle: { child: "ada" }, attempt: {} } as Partial<Room>;
  controller = new Controller({ ...ADA_TO_MOVE, ...trying }, TOY, false);
  controller.stage.playing.subscribe((playing) => playing && setTimeout(playing.done, 500));
  save({ ...trying, awaits: "rest" });
  await vi.runAllTimersAsync();
  expect(caption()).toBe("toy-goal");
  save(trying);
  await vi.runAllTimersAsync();
  expect(caption()).toBe("toy-prompt");
});

test("the scan waits briefly for a step or a robot, and long for another person", async () => {
  const waits = [controller.waits.value];
  for (const seat of [1, 2]) {
    save({ turn: seat });
    await vi.runAllTimersAsync();
    waits.push(controller.waits.value);
  }
  expect(waits).toEqual([undefined, "briefly", "long"]);
});

test("a switch can wake the scan for the last chance to undo, until the robot rolls", async () => {
  save({ turn: 1, awaits: "roll", undo_seat: 0 });
  const waits = [controller.waits.value];
  await vi.runAllTimersAsync();
  waits.push(controller.waits.value);
  save({ turn: 1, undo_seat: null });
  await vi.runAllTimersAsync();
  expect([...waits, controller.waits.value]).toEqual(["briefly", "long", "briefly"]);
});

test("a child's own settings hold from her turn until the next child's here", async () => {
  const seen = [];
  for (const moment of [{ turn: 0 }, { turn: 1 }, { turn: 2 }]) {
    save({ ...moment, you: { host: true, seats: [0, 2] } });
    await vi.runAllTimersAsync();
    seen.push([controller.child.value?.id, ...turn().scene.switches]);
  }
  expect(seen).toEqual([["ada", "steady-hands"], ["ada", "steady-hands"], ["cy"]]);
});

test.each([
  { device: "none", ids: ["cy", "ada"], child: "ada" },
  { device: "one", ids: ["cy", "ada"], child: "ada" },
  { device: "one", ids: ["bo", "cy"], child: "cy" },
  { device: "one", ids: ["bo", "visitor"], child: undefined },
  { device: "none", ids: ["bo", "cy"], child: "bo" },
] as const)("after the game, whoever needs switches has them: $device, $ids", async (row) => {
  accessSettings.scanning.value = row.device;
  const players = row.ids.map((id) => ({ id })) as Room["players"];
  save({ turn: null, over: true, players, you: { host: true, seats: [0, 1] } });
  await vi.runAllTimersAsync();
  expect(controller.child.value?.id).toBe(row.child);
});
