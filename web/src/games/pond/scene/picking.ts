/** Which animal is drawn at a pixel, in either view. */

import { isOnSilhouette } from "../art/silhouettes";
import {
  distanceBetween,
  dot,
  type Point,
  plus,
  type Rotation,
  raised,
  rotated,
  scaled,
  type Vector,
} from "../space";
import { crossing, type DrawnAnimal, REACH } from "./animal";
import { type Camera, isFlat, pixelOf, rayThrough, scaleAt } from "./camera";
import type { View } from "./snapshot";

/** Only the board takes taps, so a target must lie this many pixels inside it. */
const EDGE_MARGIN = 16;

interface Hit {
  animal: DrawnAnimal;
  /** The point of the animal that is seen, in the world. */
  at: Vector;
  /** Of two animals at a pixel, the one with the greater number is drawn in front. */
  nearness: number;
}

/** The units of an animal's flat picture that stand for half the length of its box. */
const PICTURE_HALF = 41;

/** Pixels to a unit of an animal's flat picture. */
export const pictureScale = (camera: Camera, { size, halfSize }: DrawnAnimal) =>
  (size * camera.scale * halfSize[0]) / PICTURE_HALF;

/** The flat view draws animals in this order: from the disc up, and the one in hand last. */
export const flatOrder = (disc: Rotation, { at, bubble }: DrawnAnimal) =>
  dot(rotated(disc, [0, 0, 1]), at) + 1000 * bubble;

/** The circle on the screen that holds an animal: its centre, and its radius. */
export function circleRound(camera: Camera, animal: DrawnAnimal): [Point, number] {
  const at = raised(animal.at, isFlat(camera) ? 0 : 4 * animal.size);
  return [pixelOf(camera, at), (animal.halfSize[0] + 7) * animal.size * scaleAt(camera, at)];
}

/** No part of an animal is drawn further than this from the pixel of its centre. */
const reachInPixels = (camera: Camera, { at, size }: DrawnAnimal) =>
  REACH * size * scaleAt(camera, at);

const mayOverlap = (camera: Camera, a: DrawnAnimal, b: DrawnAnimal) =>
  distanceBetween(pixelOf(camera, a.at), pixelOf(camera, b.at)) <
  reachInPixels(camera, a) + reachInPixels(camera, b);

function hitOn({ camera, snapshot }: View, pixel: Point, animal: DrawnAnimal): Hit | undefined {
  const centre = pixelOf(camera, animal.at);
  if (distanceBetween(centre, pixel) > reachInPixels(camera, animal)) return undefined;
  if (isFlat(camera)) {
    const scale = pictureScale(camera, animal);
    const [x, y] = [pixel[0] - centre[0], pixel[1] - centre[1]];
    if (!isOnSilhouette(animal.kind, [x / scale, y / scale])) return undefined;
    const at = plus(animal.at, scaled([x, -y, 0], 1 / camera.scale));
    return { animal, at, nearness: flatOrder(snapshot.disc, animal) };
  }
  const ray = rayThrough(camera, pixel);
  const enters = crossing(animal, ray)?.[0];
  if (enters === undefined) return undefined;
  return { animal, at: plus(ray.from, scaled(ray.along, enters)), nearness: -enters };
}

/** The frontmost of some animals at a pixel. Of two equally near, the later is drawn on top. */
export function hitAt(view: View, pixel: Point, animals = view.snapshot.animals): Hit | undefined {
  let front: Hit | undefined;
  for (const animal of animals) {
    const hit = hitOn(view, pixel, animal);
    if (hit && (!front || hit.nearness >= front.nearness)) front = hit;
  }
  return front;
}

/** The share of an animal that is seen, or 0 if its middle is hidden or beyond the board. */
export function visibleShare(view: View, animal: DrawnAnimal): number {
  const [x, y] = pixelOf(view.camera, animal.at);
  const near = view.snapshot.animals.filter((other) => mayOverlap(view.camera, animal, other));
  const isSeen = (pixel: Point) => hitAt(view, pixel, near)?.animal === animal;
  const { width, height } = view.camera;
  if (Math.min(x, y, width - x, height - y) < EDGE_MARGIN || !isSeen([x, y])) return 0;
  const steps = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map(
    (step) => (step * reachInPixels(view.camera, animal)) / 6,
  );
  const own = steps
    .flatMap((dx) => steps.map((dy): Point => [x + dx, y + dy]))
    .filter((pixel) => hitOn(view, pixel, animal));
  return own.filter(isSeen).length / own.length;
}
