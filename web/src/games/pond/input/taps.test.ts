import { describe, expect, test, vi } from "vitest";
import {
  EMPTY,
  lifting,
  putting,
  randomOf,
  SCREENS,
  seeds,
  viewOf,
  withPiece,
} from "../samples.testing";
import { pixelOf } from "../scene/camera";
import { WELL_SEEN } from "../scene/offers";
import { hitAt, visibleShare } from "../scene/picking";
import { heldIn } from "../scene/snapshot";
import { bearingOf, DEGREE, distanceBetween, type Point, polar, rotated } from "../scene/space";
import type { Position } from "../types";
import { type Aim, aimOfLesson, choicesOf } from "./aim";
import { dragFrom, pixelOfAim, readTap, type Tapped } from "./taps";

vi.setConfig({ testTimeout: 120_000 });

const SEEDS = seeds(Number(process.env.SPLASHBOX_SEEDS ?? 32));
const ORIGIN: Point = [0, 0];
const RED: Position = { ...EMPTY, fields: [0, 1], in_hand: { name: "frog-9", kind: "frog" } };

/** The field that is aimed at, worked out as the rules do. */
function fieldOf(tapped?: Tapped | null): number | undefined {
  if (typeof tapped === "string" || !tapped?.point) return undefined;
  const distance = Math.hypot(...tapped.point);
  if (distance < 50 || distance > 120) return undefined;
  return Math.floor(((bearingOf(tapped.point) / DEGREE + 360) % 360) / 36);
}

describe.each(SCREENS)("on $name", ({ camera }) => {
  const lifts = SEEDS.map((seed) => [seed, viewOf(lifting(seed), camera)] as const);
  const puts = SEEDS.map((seed) => [seed, viewOf(putting(seed), camera)] as const);

  test("every animal that may be lifted is well seen, and its middle chooses it", () => {
    let steppedOut = 0;
    for (const [seed, view] of lifts) {
      const offered = view.snapshot.figures.filter(({ mark }) => mark === "offered");
      expect(offered).toHaveLength(choicesOf(view.position).length);
      for (const figure of offered) {
        const where = `${figure.name}, seed ${seed}`;
        expect(visibleShare(view, figure), where).toBeGreaterThanOrEqual(WELL_SEEN);
        const [x, y] = pixelOf(camera, figure.at);
        expect(Math.min(x, y, camera.width - x, camera.height - y), where).toBeGreaterThan(15);
        const tapped = readTap(view, [x, y]);
        expect(tapped, where).toMatchObject({ piece: { name: figure.name } });
        if (figure.home) steppedOut++;
      }
    }
    expect(steppedOut).toBeGreaterThan(SEEDS.length / 2);
  });

  test("a tap on a dimmed animal chooses nothing, however near one that glows", () => {
    const dimmed = lifts.flatMap(([seed, view]) => {
      const random = randomOf(seed);
      return seeds(60)
        .map(() => pixelOf(camera, [...polar(7 * random(), 50 + 70 * random()), 8]))
        .filter((pixel) => hitAt(view, pixel)?.figure.mark === "dimmed")
        .map((pixel) => readTap(view, pixel));
    });
    expect(dimmed.length).toBeGreaterThan(100);
    expect(new Set(dimmed)).toEqual(new Set(["wrong-animal"]));
  });

  test("a near miss chooses the animal, and a far one says what to do", () => {
    const view = viewOf(lifting(3, withPiece(EMPTY, "bee", [80, 0])), camera);
    let [x, y] = pixelOf(camera, [80, 0, 6]);
    while (hitAt(view, [x, y])) x--;
    expect(readTap(view, [x - 12, y])).toMatchObject({ piece: { name: "bee-1" } });
    expect(readTap(view, [x - 40, y])).toBe("lift-first");
  });

  test("the middle of every open field aims at an open field: that one, unless an animal hides it", () => {
    for (const [seed, view] of puts) {
      for (const [index, { point = ORIGIN }] of choicesOf(view.position).entries()) {
        const pixel = pixelOf(camera, rotated(view.snapshot.disc, [...point, 0]));
        const { fields } = view.position;
        const wanted = hitAt(view, pixel) ? fields : [fields[index]];
        expect(wanted, `seed ${seed}`).toContain(fieldOf(readTap(view, pixel)));
      }
    }
  });

  test("no tap or drag aims at a closed field, the pond or the lake", () => {
    const misses = new Set();
    for (const [seed, view] of puts) {
      const random = randomOf(seed);
      for (const _ of seeds(40)) {
        const pixel = pixelOf(camera, [...polar(7 * random(), 170 * random()), 0]);
        const tapped = readTap(view, pixel);
        if (typeof tapped === "string") misses.add(tapped);
        else expect(view.position.fields).toContain(fieldOf(tapped));
        expect(view.position.fields).toContain(
          fieldOf(dragFrom(view, camera.centre, null)?.(pixel)),
        );
      }
    }
    expect(misses).toEqual(new Set(["held", "wrong-field", "point-in-pond", "point-off-disc"]));
  });

  test("a tap up to 15 pixels off a hint or the tutorial's pointer aims at just that", () => {
    for (const [seed, { position }] of puts) {
      const random = randomOf(seed);
      const bearing = ((position.fields[0] ?? 0) + 2 * random()) * 36 * DEGREE;
      const hint: Aim = { point: polar(bearing, 52 + 62 * random()) };
      for (const suggested of [hint, aimOfLesson(position) ?? hint]) {
        for (const aimed of [undefined, suggested.point]) {
          const view = viewOf(position, camera, aimed);
          const [[x, y], [dx, dy]] = [pixelOfAim(view, suggested), polar(7 * random(), 15)];
          expect(readTap(view, [x + dx, y + dy], suggested)).toBe(suggested);
        }
      }
    }
  });

  test("the waiting animal's bubble swallows no tap just behind the pond", () => {
    const view = viewOf({ ...RED, fields: [2, 3] }, camera);
    expect(fieldOf(readTap(view, pixelOf(camera, [0, 54, 0])))).toBe(2);
  });

  test("a second tap nearer the pond moves the aim there", () => {
    const view = viewOf(RED, camera, polar(0.3, 112));
    const nearer = polar(0.3, 64);
    const tapped = readTap(view, pixelOf(camera, [...nearer, 0]));
    expect(tapped).toEqual({ point: nearer.map((part) => expect.closeTo(part)) });
  });

  test("an animal that is taken by its body does not jump, and follows the finger", () => {
    const point: Point = polar(0.5, 80);
    const view = viewOf(RED, camera, point);
    const [x, y] = pixelOf(camera, heldIn(view.snapshot)?.at ?? [0, 0, 0]);
    const drag = dragFrom(view, [x, y], { point });
    expect(distanceBetween(drag?.([x, y])?.point ?? [0, 0], point)).toBeLessThan(0.01);
    expect(drag?.([x + 20, y])?.point?.[0]).toBeGreaterThan(point[0] + 4);
  });

  test("a thumb that slides about on the lake drags nothing, in a put or a lift", () => {
    for (const position of [RED, lifting(3)]) {
      expect(dragFrom(viewOf(position, camera), [2, 2], null)).toBeNull();
    }
  });
});
