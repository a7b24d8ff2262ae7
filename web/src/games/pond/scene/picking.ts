/** Which animal is drawn at a pixel, in either view. */

import { isOnSilhouette } from "../art/silhouettes";
import { crossing } from "./body";
import { type Camera, isFlat, pixelOf, rayThrough, scaleAt } from "./camera";
import { type Figure, REACH } from "./figure";
import type { View } from "./snapshot";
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
} from "./space";

/** Only the board takes taps, so a target must lie this many pixels inside it. */
const EDGE_MARGIN = 16;

export interface Hit {
  figure: Figure;
  /** The point of the animal that is seen, in the world. */
  at: Vector;
  /** Of two animals at a pixel, the one with the greater number is drawn in front. */
  nearness: number;
}

/** The units of an animal's flat picture that stand for half the length of its box. */
const PICTURE_HALF = 41;

/** Pixels to a unit of an animal's flat picture. */
export const pictureScale = (camera: Camera, { size, halfSize }: Figure) =>
  (size * camera.scale * halfSize[0]) / PICTURE_HALF;

/** The flat view draws animals in this order: from the disc up, and the one in hand last. */
export const flatOrder = (disc: Rotation, { at, bubble }: Figure) =>
  dot(rotated(disc, [0, 0, 1]), at) + 1000 * bubble;

/** The circle on the screen that holds an animal: its centre, and its radius. */
export function circleRound(camera: Camera, figure: Figure): [Point, number] {
  const at = raised(figure.at, isFlat(camera) ? 0 : 4 * figure.size);
  return [pixelOf(camera, at), (figure.halfSize[0] + 7) * figure.size * scaleAt(camera, at)];
}

/** No part of an animal is drawn further than this from the pixel of its centre. */
const reachInPixels = (camera: Camera, { at, size }: Figure) => REACH * size * scaleAt(camera, at);

export const mayOverlap = (camera: Camera, a: Figure, b: Figure) =>
  distanceBetween(pixelOf(camera, a.at), pixelOf(camera, b.at)) <
  reachInPixels(camera, a) + reachInPixels(camera, b);

function hitOn({ camera, snapshot }: View, pixel: Point, figure: Figure): Hit | undefined {
  const centre = pixelOf(camera, figure.at);
  if (distanceBetween(centre, pixel) > reachInPixels(camera, figure)) return undefined;
  if (isFlat(camera)) {
    const scale = pictureScale(camera, figure);
    const [x, y] = [pixel[0] - centre[0], pixel[1] - centre[1]];
    if (!isOnSilhouette(figure.kind, [x / scale, y / scale])) return undefined;
    const at = plus(figure.at, scaled([x, -y, 0], 1 / camera.scale));
    return { figure, at, nearness: flatOrder(snapshot.disc, figure) };
  }
  const ray = rayThrough(camera, pixel);
  const enters = crossing(figure, ray)?.[0];
  if (enters === undefined) return undefined;
  return { figure, at: plus(ray.from, scaled(ray.along, enters)), nearness: -enters };
}

/** The frontmost of some animals at a pixel. Of two equally near, the later is drawn on top. */
export function hitAt(view: View, pixel: Point, figures = view.snapshot.figures): Hit | undefined {
  let front: Hit | undefined;
  for (const figure of figures) {
    const hit = hitOn(view, pixel, figure);
    if (hit && (!front || hit.nearness >= front.nearness)) front = hit;
  }
  return front;
}

/** The share of an animal that is seen, or 0 if its middle is hidden or beyond the board. */
export function visibleShare(view: View, figure: Figure, figures = view.snapshot.figures): number {
  const [x, y] = pixelOf(view.camera, figure.at);
  const near = figures.filter((other) => mayOverlap(view.camera, figure, other));
  const isSeen = (pixel: Point) => hitAt(view, pixel, near)?.figure === figure;
  const { width, height } = view.camera;
  if (Math.min(x, y, width - x, height - y) < EDGE_MARGIN || !isSeen([x, y])) return 0;
  const steps = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map(
    (step) => (step * reachInPixels(view.camera, figure)) / 6,
  );
  const own = steps
    .flatMap((dx) => steps.map((dy): Point => [x + dx, y + dy]))
    .filter((pixel) => hitOn(view, pixel, figure));
  return own.filter(isSeen).length / own.length;
}
