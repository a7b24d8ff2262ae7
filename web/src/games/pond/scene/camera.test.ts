import { expect, test } from "vitest";
import { randomOf, SCREENS, seeds } from "../samples.testing";
import { distanceBetween, leaning, polar, rotated } from "../space";
import { pixelOf, pointUnder } from "./camera";

test.each(SCREENS)("on $name a point of a leaning disc lies under its own pixel", ({ camera }) => {
  const random = randomOf(1);
  for (const _ of seeds(200)) {
    const disc = leaning(polar(7 * random(), 17 * random()));
    const point = polar(7 * random(), 120 * random());
    const found = pointUnder(camera, disc, pixelOf(camera, rotated(disc, [...point, 0])));
    expect(distanceBetween(found, point)).toBeLessThan(1e-6);
  }
});
