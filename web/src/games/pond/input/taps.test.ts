import { describe, expect, test, vi } from "vitest";
import {
  EMPTY,
  lifting,
  openFields,
  putting,
  randomOf,
  SCREENS,
  seeds,
  viewOf,
  withPiece,
} from "../samples.testing";
import { isOnCallout } from "../scene/callouts";
import { pixelOf } from "../scene/camera";
import { hitAt } from "../scene/picking";
import { heldIn, stillOf } from "../scene/snapshot";
import { bearingOf, DEGREE, distanceBetween, type Point, polar, rotated } from "../space";
import type { Aim, Position } from "../types";
import { aimNear, aimOfLesson, choicesOf } from "./aim";
import { dragFrom, pixelOfAim, readTap, type Tapped } from "./taps";

vi.setConfig({ testTimeout: 120_000 });

const SEEDS = seeds(Number(process.env.SPLASHBOX_SEEDS ?? 32));
const ORIGIN: Point = [0, 0];
const RED: Position = {
  ...EMPTY,
  fields: openFields(0, 1),
  in_hand: { name: "frog-9", kind: "frog" },
};

/** The field that is aimed at, worked out as the rules do. */
function fieldOf(tapped?: Tapped | null): number | undefined {
  if (typeof tapped === "string" || !tapped?.point) return undefined;
  const distance = Math.hypot(...tapped.point);
  if (distance < 50 || distance > 120) return undefined;
  return Math.floor(((bearingOf(tapped.point) / DEGREE + 360) % 360) / 36);
}

const numbersOf = ({ fields }: Position) => fields.map(({ number }) => number);

describe.each(SCREENS)("on $name", ({ camera }) => {
  const lifts = SEEDS.map((seed) => [seed, viewOf(lifting(seed), camera)] as const);
  const puts = SEEDS.map((seed) => [seed, viewOf(putting(seed), camera)] as const);

  test("every animal that may be lifted has a place on the board where a tap chooses it", () => {
    for (const [seed, view] of lifts) {
      for (const aim of choicesOf(view.position)) {
        const where = `${aim.piece?.name}, seed ${seed}`;
        const [x, y] = pixelOfAim(view, aim);
        expect(Math.min(x, y, camera.width - x, camera.height - y), where).toBeGreaterThan(15);
        expect(readTap(view, [x, y]), where).toEqual(aim);
      }
    }
  });

  test("no animal moves to be seen, and each that holds another up has a callout", () => {
    for (const [, { position, snapshot, callouts }] of lifts) {
      const atRest = stillOf({ ...position, offers: [] }).animals;
      expect(snapshot.animals.map(({ at }) => at)).toEqual(atRest.map(({ at }) => at));
      const carriers = position.offers.filter(({ carries }) => carries.length);
      expect(callouts.map(({ offer }) => offer)).toEqual(expect.arrayContaining(carriers));
    }
    expect(lifts.flatMap(([, view]) => view.callouts).length).toBeGreaterThan(SEEDS.length);
  });

  test("a tap on a dimmed animal chooses nothing, however near one that glows", () => {
    const dimmed = lifts.flatMap(([seed, view]) => {
      const random = randomOf(seed);
      return seeds(60)
        .map(() => pixelOf(camera, [...polar(7 * random(), 50 + 70 * random()), 8]))
        .filter((pixel) => hitAt(view, pixel)?.animal.mark === "dimmed")
        .filter((at) => !view.callouts.some((callout) => isOnCallout(callout, at)))
        .map((pixel) => readTap(view, pixel) === hitAt(view, pixel)?.animal.name);
    });
    expect(dimmed.length).toBeGreaterThan(100);
    expect(new Set(dimmed)).toEqual(new Set([true]));
  });

  test("a near miss chooses the animal, and a far one does not", () => {
    const view = viewOf(lifting(3, withPiece(EMPTY, "bee", [80, 0])), camera);
    let [x, y] = pixelOf(camera, [80, 0, 6]);
    while (hitAt(view, [x, y])) x--;
    expect(readTap(view, [x - 12, y])).toMatchObject({ piece: { name: "bee-1" } });
    expect(readTap(view, [x - 40, y])).toMatch(/meadow|pond/);
  });

  test("the middle of every open field aims at an open field: that one, unless an animal hides it", () => {
    for (const [seed, view] of puts) {
      for (const [index, { point = ORIGIN }] of choicesOf(view.position).entries()) {
        const pixel = pixelOf(camera, rotated(view.snapshot.disc, [...point, 0]));
        const fields = numbersOf(view.position);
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
        else expect(numbersOf(view.position)).toContain(fieldOf(tapped));
        expect(numbersOf(view.position)).toContain(
          fieldOf(dragFrom(view, camera.centre, null)?.(pixel)),
        );
      }
    }
    expect(misses).toEqual(new Set(["held", "meadow", "pond", "lake"]));
  });

  test("a tap up to 15 pixels off a hint or the tutorial's pointer aims at just that", () => {
    for (const [seed, { position }] of puts) {
      const random = randomOf(seed);
      const bearing = ((position.fields[0]?.number ?? 0) + 2 * random()) * 36 * DEGREE;
      const hint: Aim = aimNear(position, polar(bearing, 52 + 62 * random()));
      for (const suggested of [hint, aimOfLesson(position) ?? hint]) {
        for (const aimed of [undefined, suggested]) {
          const view = viewOf(position, camera, aimed);
          const [[x, y], [dx, dy]] = [pixelOfAim(view, suggested), polar(7 * random(), 15)];
          expect(readTap(view, [x + dx, y + dy], suggested)).toBe(suggested);
        }
      }
    }
  });

  test("the waiting animal's bubble swallows no tap just behind the pond", () => {
    const view = viewOf({ ...RED, fields: openFields(2, 3) }, camera);
    expect(fieldOf(readTap(view, pixelOf(camera, [0, 54, 0])))).toBe(2);
  });

  test("a second tap nearer the pond moves the aim there", () => {
    const view = viewOf(RED, camera, { point: polar(0.3, 112), field: 0 });
    const nearer = polar(0.3, 64);
    const tapped = readTap(view, pixelOf(camera, [...nearer, 0]));
    expect(tapped).toEqual({ point: nearer.map((part) => expect.closeTo(part)), field: 0 });
  });

  test("a tap on the meadow behind the hovering animal moves the aim there", () => {
    const view = viewOf({ ...RED, fields: openFields(2, 3) }, camera, { point: [0, 60], field: 2 });
    const pixel = pixelOf(camera, heldIn(view.snapshot)?.at ?? [0, 0, 0]);
    expect((readTap(view, pixel) as Aim).point?.[1]).toBeGreaterThan(75);
  });

  test("an animal that is taken by its body does not jump, and follows the finger", () => {
    const point: Point = polar(0.5, 80);
    const view = viewOf(RED, camera, { point, field: 0 });
    const [x, y] = pixelOf(camera, heldIn(view.snapshot)?.at ?? [0, 0, 0]);
    const drag = dragFrom(view, [x, y], { point, field: 0 });
    expect(distanceBetween(drag?.([x, y])?.point ?? [0, 0], point)).toBeLessThan(0.01);
    expect(drag?.([x + 20, y])?.point?.[0]).toBeGreaterThan(point[0] + 4);
  });

  test("a thumb that slides about on the lake drags nothing, in a put or a lift", () => {
    for (const position of [RED, lifting(3)]) {
      expect(dragFrom(viewOf(position, camera), [2, 2], null)).toBeNull();
    }
  });
});
