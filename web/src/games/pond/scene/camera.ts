/** How the pond's world falls on the screen. Both views, and all input, go through one camera. */

import {
  clamp,
  DEGREE,
  dot,
  minus,
  mix,
  type Point,
  plus,
  type Ray,
  type Rotation,
  rotated,
  scaled,
  type Vector,
} from "../space";

export interface Camera {
  /** The size of the board, in pixels. */
  width: number;
  height: number;
  /** The pixel at which the disc's pivot appears. */
  centre: Point;
  /** Pixels to a millimetre, at the pivot. */
  scale: number;
  /** The directions in the world that lead up the screen and out of it. */
  up: Vector;
  out: Vector;
  /** Millimetres from the pivot to the eye. */
  distance: number;
}

/** A look across the pond: from low down on a wide screen, and from higher up on a tall one. */
export function solidCamera(width: number, height: number): Camera {
  const elevation = mix(43, 61, clamp((height / width - 0.72) / 0.36, 0, 1)) * DEGREE;
  const [sin, cos] = [Math.sin(elevation), Math.cos(elevation)];
  // The millimetres of the screen that a leaning disc and its animals take, from the pivot.
  const [above, below] = [104 * sin + 50 * cos, 132 * sin + 42 * cos];
  const scale = Math.min(width / 268, height / (above + below));
  const centre: Point = [width / 2, height / 2 + (scale * (above - below)) / 2];
  return { width, height, centre, scale, up: [0, sin, cos], out: [0, -cos, sin], distance: 760 };
}

/** A look from straight above. What is higher is drawn a little further up, to show the lean. */
export function flatCamera(width: number, height: number): Camera {
  const scale = Math.min(width / 262, height / 290);
  const centre: Point = [width / 2, height / 2];
  return { width, height, centre, scale, up: [0, 1, 0.6], out: [0, 0, 1], distance: Infinity };
}

export const isFlat = (camera: Camera) => camera.distance === Infinity;

/** Pixels to a millimetre, at a point of the world. */
export const scaleAt = (camera: Camera, at: Vector) =>
  camera.scale / (1 - dot(camera.out, at) / camera.distance);

export function pixelOf(camera: Camera, at: Vector): Point {
  const scale = scaleAt(camera, at);
  return [camera.centre[0] + scale * at[0], camera.centre[1] - scale * dot(camera.up, at)];
}

/** The line of sight through a pixel, for a camera that is not flat. */
export function rayThrough({ centre, scale, up, out, distance }: Camera, [left, top]: Point): Ray {
  const from = scaled(out, distance);
  const through = plus([(left - centre[0]) / scale, 0, 0], scaled(up, (centre[1] - top) / scale));
  return { from, along: minus(through, from) };
}

/** The point of the disc's plane that lies under a pixel. */
export function pointUnder(camera: Camera, disc: Rotation, [left, top]: Point): Point {
  const across = (left - camera.centre[0]) / camera.scale;
  const upward = (camera.centre[1] - top) / camera.scale;
  // `pixelOf` is linear in the point once the pixel is known: two equations in x and y.
  const column = (axis: Vector): Point => {
    const along = rotated(disc, axis);
    const nearer = dot(camera.out, along) / camera.distance;
    return [along[0] + across * nearer, dot(camera.up, along) + upward * nearer];
  };
  const [[a, c], [b, d]] = [column([1, 0, 0]), column([0, 1, 0])];
  const determinant = a * d - b * c;
  return [(across * d - b * upward) / determinant, (a * upward - across * c) / determinant];
}

/** The SVG path of a closed line through points of the world. */
export function outline(camera: Camera, points: readonly Vector[]): string {
  const pixels = points.map((at) => pixelOf(camera, at).map((part) => part.toFixed(1)));
  return `M${pixels.join("L")}Z`;
}

/** The points of a level circle. */
export function ring([x, y, z]: Vector, radius: number): Vector[] {
  return Array.from({ length: 48 }, (_, step) => {
    const angle = (step * Math.PI) / 24;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle), z];
  });
}
