/** The flat animals of Animal.tsx as overlapping ellipses, by which they are picked and lit. */

import { DEGREE, type Point } from "../space";
import type { Kind } from "../types";

/** Its centre, its radii, and its degrees clockwise. */
type Ellipse = readonly [x: number, y: number, rx: number, ry: number, degrees: number];

/** Adds the mirror image of each ellipse that is off the middle. */
const mirrored = (...ellipses: Ellipse[]) =>
  ellipses.flatMap(([x, y, rx, ry, degrees]): Ellipse[] =>
    (x ? [1, -1] : [1]).map((side) => [side * x, y, rx, ry, side * degrees]),
  );

export const SILHOUETTES: Record<Kind, readonly Ellipse[]> = {
  frog: mirrored(
    [0, -10, 41, 23, 0],
    [20, -27, 16, 17, 0],
    [0, 20, 30, 22, 0],
    [32, 22, 15, 18, 20],
    [28, 40, 21, 7, 0],
  ),
  butterfly: mirrored(
    [26, -11, 30, 18, -50],
    [22, 24, 21, 17, 35],
    [0, 16, 10, 23, 0],
    [0, -11, 19, 17, 0],
    [11, -36, 4, 12, 25],
  ),
  bee: mirrored(
    [0, 15, 25, 26, 0],
    [0, -13, 23, 21, 0],
    [31, -8, 20, 12, -35],
    [30, 12, 14, 8, 10],
    [0, 41, 5, 7, 0],
    [11, -38, 4, 10, 35],
  ),
  dragonfly: mirrored(
    [0, -29, 19, 17, 0],
    [0, 18, 8, 31, 0],
    [27, -13, 24, 9, -15],
    [25, 8, 22, 9, 20],
  ),
};

/** Whether a point of the picture is on the animal. */
export const isOnSilhouette = (kind: Kind, [left, top]: Point) =>
  SILHOUETTES[kind].some(([x, y, rx, ry, degrees]) => {
    const [cos, sin] = [Math.cos(degrees * DEGREE), Math.sin(degrees * DEGREE)];
    const [dx, dy] = [left - x, top - y];
    return ((dx * cos + dy * sin) / rx) ** 2 + ((dy * cos - dx * sin) / ry) ** 2 <= 1;
  });
