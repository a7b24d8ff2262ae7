import { expect, test, vi } from "vitest";
import { crowded, EMPTY, randomOf, seeds, withPiece } from "../samples.testing";
import type { DrawnAnimal } from "./animal";
import { crossing } from "./animal";
import { ghostAt, stacked } from "./piles";

vi.setConfig({ testTimeout: 120_000 });

/** The most by which one animal's underside is below another's back, or the disc, in millimetres. */
function deepest(upper: DrawnAnimal, lower: readonly DrawnAnimal[], random: () => number): number {
  const depths = seeds(150).map(() => {
    const [x, y] = [upper.at[0] + 40 * random() - 20, upper.at[1] + 40 * random() - 20];
    const span = (animal: DrawnAnimal) => crossing(animal, { from: [x, y, 0], along: [0, 0, 1] });
    const tops = lower.map((animal) => span(animal)?.[1] ?? 0);
    return Math.max(0, ...tops) - (span(upper)?.[0] ?? Infinity);
  });
  return Math.max(...depths);
}

test("an animal in a pile, or upside down, sinks neither into those below nor into the disc", () => {
  let raised = 0;
  for (const seed of seeds(24)) {
    const animals = stacked(crowded(seed));
    for (const [index, animal] of animals.entries()) {
      if (animal.at[2] - animal.rise < animal.halfSize[2] + 1 && !animal.rise) continue;
      // Each body has 0.8 mm of ink round it, and an edge can slip between the lines that are tried.
      expect(deepest(animal, animals.slice(0, index), randomOf(seed))).toBeLessThan(5);
      raised++;
    }
  }
  expect(raised).toBeGreaterThan(80);
});

test("a frog rests on another's back: at the height of the physics it would be inside it", () => {
  const [lower, upper] = stacked(withPiece(withPiece(EMPTY, "frog", [80, 0]), "frog", [80, 0]));
  if (!lower || !upper) throw new Error("no pile");
  expect(lower.rise).toBe(0);
  expect(deepest({ ...upper, at: [80, 0, 21] }, [lower], randomOf(1))).toBeGreaterThan(7);
  expect(Math.abs(deepest(upper, [lower], randomOf(1)))).toBeLessThan(2);
});

test("a butterfly close beside a frog hovers, so that its wing is not in the frog", () => {
  const beside = (y: number) => {
    const [frog, butterfly] = stacked(
      withPiece(withPiece(EMPTY, "butterfly", [100, y]), "frog", [100, -14]),
    );
    if (!frog || !butterfly) throw new Error("no neighbours");
    expect(frog.rise).toBe(0);
    expect(deepest(butterfly, [frog], randomOf(1))).toBeLessThan(2);
    return butterfly.rise;
  };
  expect(beside(16)).toBeGreaterThan(1);
  expect(beside(40)).toBe(0);
});

test("the ghost stands on the disc beside an animal, and on top of one under it", () => {
  const position = withPiece(EMPTY, "frog", [80, 0]);
  const bee = { name: "bee-9", kind: "bee" } as const;
  expect(ghostAt(position, bee, [80, 36]).at).toEqual([80, 36, 6]);
  expect(ghostAt(position, bee, [80, 4]).at[2]).toBeGreaterThan(20);
});
