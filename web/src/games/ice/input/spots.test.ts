/** Playing by switches. A scan begins on the first choice, so the nth costs n - 1 presses of Space. */

import { beforeAll, describe, expect, test, vi } from "vitest";
import { firstMessages } from "../../../base/messages";
import type { Spot } from "../../../kit";
import { type Aim, type IceEvent, type IceScene, type IceTurn, TOOLS } from "../types";
import { chooseTool, guide } from "./guide";
import { isOffered, modeOf } from "./modes";
import { cleverMoves, modesOf, offerOf, SLOW_MACHINE, samples, turnOf } from "./samples.testing";
import { spotsOf } from "./spots";
import { movesOf } from "./targets";

const [LYING, UPRIGHT] = [1.25, 0.8];

type Choice = { onPick(): void } | { members: readonly Choice[] };

/** The choices in the order in which the table scans them: spots, tools, a die and the end. */
function choicesOf(turn: IceTurn, aspect?: number): Choice[] {
  const { scene, aim, act } = turn;
  const mode = modeOf(scene, aim);
  const { die, onDie, onEnd } = guide(turn);
  const tools = TOOLS.filter(
    (tool) => mode !== "weather" && tool !== mode && isOffered(scene, tool),
  ).map((tool) => ({ onPick: () => chooseTool(turn, tool) }));
  const mayEnd = scene.legal.some((event) => event.do === "end");
  return [
    ...spotsOf(offerOf(scene, mode, aspect), (target) => act(...movesOf(target))),
    ...(tools.length ? [{ members: tools }] : []),
    ...(onDie ? [{ onPick: () => onDie(die === "white" ? "blue" : "white") }] : []),
    ...(onEnd || mayEnd ? [{ onPick: onEnd ?? (() => act({ do: "end" })) }] : []),
  ];
}

const leaves = (choices: readonly Choice[], presses: number): [() => void, number][] =>
  choices.flatMap((choice, place) =>
    "members" in choice
      ? leaves(choice.members, presses + place)
      : [[choice.onPick, presses + place]],
  );

/** Pick every choice in every mode. Gives the fewest presses for each single move, and refusals. */
function explore(scene: IceScene, aspect?: number) {
  const fewest = new Map<string, number>();
  const reached = new Map<string, number>();
  const refused: string[] = [];
  function scan(aim: Aim | null, before: number) {
    const mode = modeOf(scene, aim);
    if (before >= (reached.get(mode) ?? Number.POSITIVE_INFINITY)) return;
    reached.set(mode, before);
    let presses = 0;
    const turn = turnOf(scene, {
      aim,
      scanning: true,
      aimAt: (next) => scan(next, presses),
      async act(...events: IceEvent[]) {
        const move = JSON.stringify(events[0]);
        if (events.length === 1) fewest.set(move, Math.min(presses, fewest.get(move) ?? presses));
        return true;
      },
    });
    for (const [pick, cost] of leaves(choicesOf(turn, aspect), before)) {
      presses = cost;
      pick();
    }
    refused.push(...turn.refused);
  }
  scan(null, 0);
  return { fewest, refused };
}

const lists = (spots: readonly Spot[]): (readonly Spot[])[] => [
  spots,
  ...spots.flatMap((spot) => ("members" in spot ? lists(spot.members) : [])),
];

describe("by switches", SLOW_MACHINE, () => {
  const scenes = samples().map(({ scene }) => scene);
  beforeAll(firstMessages);

  test("every legal move can be made, and nothing that is scanned is refused", () => {
    for (const scene of scenes) {
      const { fewest, refused } = explore(scene);
      const legal = scene.legal.map((event) => JSON.stringify(event));
      expect([...fewest.keys()].sort()).toEqual(legal.sort());
      expect(refused).toEqual([]);
    }
  });

  test("an advised target is the first choice", () => {
    for (const scene of scenes) {
      const offer = offerOf(scene, modeOf(scene));
      const [advised, onPick] = [offer.targets[offer.targets.length - 1], vi.fn()];
      leaves(spotsOf(offer, onPick, advised), 0)[0]?.[0]();
      expect(onPick.mock.calls).toEqual(advised ? [[advised]] : []);
    }
  });

  test("each list is short, and its choices are spoken differently", () => {
    for (const scene of scenes) {
      for (const mode of modesOf(scene)) {
        for (const list of lists(spotsOf(offerOf(scene, mode), () => {}))) {
          expect(list.length).toBeLessThanOrEqual(8);
          expect(new Set(list.map(({ label }) => label)).size).toBe(list.length);
        }
      }
    }
  });

  test("clever's move in a classic game takes at most eight presses at the median", () => {
    const presses = cleverMoves()
      .flatMap(({ scene, move }) =>
        [LYING, UPRIGHT].map(
          (aspect) => explore(scene, aspect).fewest.get(JSON.stringify(move)) ?? Number.NaN,
        ),
      )
      .sort((a, b) => a - b);
    const at = (share: number) => presses[Math.floor(share * (presses.length - 1))];
    console.info(`${presses.length} moves: median ${at(0.5)}, 90% ${at(0.9)}, most ${at(1)}`);
    expect(presses).not.toContain(Number.NaN);
    expect(at(0.5)).toBeLessThanOrEqual(8);
  });
});
