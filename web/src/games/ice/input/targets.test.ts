/** What a tap hits, against the real rules in seeded positions. */

import { describe, expect, test } from "vitest";
import type { Point } from "../../../kit";
import { holeAt } from "../geometry/layout";
import { type IceEvent, isPlaced, placeOf, type Verb } from "../types";
import { modesOf, offerOf, SLOW_MACHINE, samples } from "./samples.testing";
import { advisedTarget, movesOf, TARGET_RADIUS, tapAt, targetOn } from "./targets";

const SAMPLES = samples();

const keys = (events: readonly IceEvent[]) => events.map((event) => JSON.stringify(event)).sort();
const around = ({ x, y }: Point, distance: number) =>
  Array.from({ length: 8 }, (_, turn) => ({
    x: x + distance * Math.cos((turn * Math.PI) / 4),
    y: y + distance * Math.sin((turn * Math.PI) / 4),
  }));

// The space that the board has on each screen, and 15 px in the classic board's units there.
describe.each([
  { screen: "tablet", aspect: 870 / 690, slip: 19 },
  { screen: "phone", aspect: 348 / 380, slip: 45 },
])("on a $screen", SLOW_MACHINE, ({ aspect, slip }) => {
  const offers = SAMPLES.flatMap((sample) =>
    modesOf(sample.scene).map((mode) => ({ ...sample, ...offerOf(sample.scene, mode, aspect) })),
  );

  test("the lesson on walking points two steps away", () => {
    const far = offers.filter(({ targets }) => targets.some(({ via }) => via.length));
    const walks = far.map((offer) => advisedTarget({ hint: null, lesson: "walk" }, offer));
    expect([...new Set(walks.map((walk) => walk && movesOf(walk).length))]).toEqual([2]);
  });

  test("the middle of every target does what it shows, and a slip does that or nothing", () => {
    const verbs = new Set<Verb>();
    for (const offer of offers) {
      for (const target of offer.targets) {
        verbs.add(target.event.do);
        expect(tapAt(target.middle, offer)).toBe(target);
        const slipped = around(target.middle, slip).map((point) => tapAt(point, offer));
        expect(slipped.filter((hit) => hit !== target && hit !== "beside").length).toBe(0);
      }
    }
    expect(verbs.size).toBe(8);
  });

  test("targets never overlap", () => {
    for (const { targets } of offers) {
      const holes = targets.flatMap((target) => target.holes);
      expect(new Set(holes).size).toBe(holes.length);
    }
  });

  test("a tap on any other hole makes no move, and gives the reason that the rules give", () => {
    const reasons = new Set<unknown>();
    for (const offer of offers) {
      const { scene, mode, layout, targets, refusals } = offer;
      const weather = scene.position.weather === "drop" ? "thaw" : "freeze";
      const others = [...layout.holes.values()].filter((hole) => !targetOn(hole, targets));
      const own = scene.position.figures[scene.turn ?? -1];
      const expected = others.map(({ name }) => {
        const code = refusals[mode === "weather" ? weather : mode]?.[name];
        reasons.add(code);
        return name === own && code === "hole-taken" ? "own-figure" : code;
      });
      expect(others.map((hole) => tapAt(hole, offer))).toEqual(expected);
    }
    expect(reasons.size).toBeGreaterThanOrEqual(10);
  });

  test("no point outside a target's own ring or floe makes its move", () => {
    for (const offer of offers) {
      const { width, height } = offer.layout;
      const strays = [];
      for (let n = 0; n < 300; n++) {
        const point = {
          x: ((n * 137.5) % (width + 60)) - 30,
          y: ((n * 61.8) % (height + 60)) - 30,
        };
        const hit = tapAt(point, offer);
        if (typeof hit === "string") continue;
        const inside = hit.floe
          ? holeAt(point, offer.layout)?.floe === hit.floe.letter
          : Math.hypot(point.x - hit.middle.x, point.y - hit.middle.y) <= TARGET_RADIUS;
        if (!inside) strays.push(point);
      }
      expect(strays).toEqual([]);
    }
  });

  test("every legal move is a target in one mode, and every target begins with a legal move", () => {
    for (const { scene } of SAMPLES) {
      const targets = offers.filter((offer) => offer.scene === scene).flatMap((it) => it.targets);
      const near = targets.filter(({ via }) => !via.length).map(({ event }) => event);
      expect(keys(near)).toEqual(keys(scene.legal.filter(isPlaced)));
    }
  });

  test("a walk leads to every hole that the pips reach, by a shortest legal route", () => {
    for (const { scene, walks, targets } of offers.filter(({ mode }) => mode === "step")) {
      expect(targets.map(({ event }) => placeOf(event)).sort()).toEqual(Object.keys(walks).sort());
      for (const target of targets) {
        const route = [scene.position.figures[scene.turn ?? -1], ...movesOf(target).map(placeOf)];
        const legal = route.slice(1).every((to, n) => walks[to ?? ""]?.includes(route[n] ?? ""));
        expect(legal, route.join()).toBe(true);
      }
    }
  });
});
