/**
 * Points and turns in the pond's world: millimetres from the disc's pivot, x to the right, y away
 * from the viewer and z up. The flat view needs them too, so they do not come from three.js.
 */

export type Point = readonly [x: number, y: number];
export type Vector = readonly [x: number, y: number, z: number];
export type Turn = readonly [w: number, x: number, y: number, z: number];

/** Where something is, and which way it faces. */
export interface Pose {
  at: Vector;
  facing: Turn;
}

export const DEGREE = Math.PI / 180;
export const LEVEL: Turn = [1, 0, 0, 0];

export const clamp = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, value));

export const mix = (from: number, to: number, share: number) => from + (to - from) * share;

export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const gap = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const raised = ([x, y, z]: Vector, by: number): Vector => [x, y, z + by];

/** The point at a bearing, in radians anticlockwise from +x, and a distance. */
export const polar = (bearing: number, distance: number): Point => [
  distance * Math.cos(bearing),
  distance * Math.sin(bearing),
];

export const bearingOf = ([x, y]: Point | Vector) => Math.atan2(y, x);

/** A turn about the upright axis. */
export const heading = (angle: number): Turn => [Math.cos(angle / 2), 0, 0, Math.sin(angle / 2)];

/** Turn `b`, followed by turn `a`. */
export function combined([aw, ax, ay, az]: Turn, [bw, bx, by, bz]: Turn): Turn {
  return [
    aw * bw - ax * bx - ay * by - az * bz,
    aw * bx + ax * bw + ay * bz - az * by,
    aw * by - ax * bz + ay * bw + az * bx,
    aw * bz + ax * by - ay * bx + az * bw,
  ];
}

export function turned(turn: Turn, vector: Vector): Vector {
  const [w, x, y, z] = turn;
  const [, ...result] = combined(combined(turn, [0, ...vector]), [w, -x, -y, -z]);
  return result;
}

/** The turn of a disc with this tilt, which points downhill and is as long as its degrees. */
export function leaning(tilt: Point): Turn {
  const half = (Math.hypot(...tilt) * DEGREE) / 2;
  const [x, y] = polar(bearingOf(tilt), Math.sin(half));
  return [Math.cos(half), -y, x, 0];
}

/** The tilt of a disc with this turn. */
export function tiltOf(disc: Turn): Point {
  const normal = turned(disc, [0, 0, 1]);
  return polar(bearingOf(normal), Math.acos(clamp(normal[2], -1, 1)) / DEGREE);
}

/** A pose on the disc, as the world sees it. */
export const carried = (disc: Turn, { at, facing }: Pose): Pose => ({
  at: turned(disc, at),
  facing: combined(disc, facing),
});

/** A pose from the seven numbers that the server sends. */
export const poseOf = ([x = 0, y = 0, z = 0, ...facing]: readonly number[]): Pose => ({
  at: [x, y, z],
  facing: turnOf(facing),
});

export const turnOf = ([w = 1, x = 0, y = 0, z = 0]: readonly number[]): Turn => unit([w, x, y, z]);

export function turnBetween(from: Turn, to: Turn, share: number): Turn {
  const agree = from[0] * to[0] + from[1] * to[1] + from[2] * to[2] + from[3] * to[3];
  const part = (i: 0 | 1 | 2 | 3) => mix(from[i], agree < 0 ? -to[i] : to[i], share);
  return unit([part(0), part(1), part(2), part(3)]);
}

export function poseBetween(from: Pose, to: Pose, share: number): Pose {
  const part = (i: 0 | 1 | 2) => mix(from.at[i], to.at[i], share);
  return { at: [part(0), part(1), part(2)], facing: turnBetween(from.facing, to.facing, share) };
}

/** A record may hold any four numbers as a turn, even four zeros. */
function unit(turn: Turn): Turn {
  const length = Math.hypot(...turn);
  const [w, x, y, z] = turn;
  return length > 0 ? [w / length, x / length, y / length, z / length] : LEVEL;
}
