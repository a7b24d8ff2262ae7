/**
 * Points and rotations in the pond's world: millimetres from the disc's pivot, x to the right, y away
 * from the viewer and z up. The flat view needs them too, so they do not come from three.js.
 */

export type Point = readonly [x: number, y: number];
export type Vector = readonly [x: number, y: number, z: number];
/** A unit quaternion. */
export type Rotation = readonly [w: number, x: number, y: number, z: number];

/** Where something is, and which way it faces. */
export interface Pose {
  at: Vector;
  facing: Rotation;
}

/** The points `from + t * along`. */
export interface Ray {
  from: Vector;
  along: Vector;
}

export const DEGREE = Math.PI / 180;
export const LEVEL: Rotation = [1, 0, 0, 0];

export const clamp = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, value));

export const mix = (from: number, to: number, share: number) => from + (to - from) * share;

export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const distanceBetween = (a: Point, b: Point) =>
  Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

export const plus = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];

export const minus = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];

export const scaled = ([x, y, z]: Vector, by: number): Vector => [x * by, y * by, z * by];

/** Seen from above. */
export const flattened = ([x, y]: Vector): Point => [x, y];

export const raised = ([x, y, z]: Vector, by: number): Vector => [x, y, z + by];

/** The point at a bearing, in radians anticlockwise from +x, and a distance. */
export const polar = (bearing: number, distance: number): Point => [
  distance * Math.cos(bearing),
  distance * Math.sin(bearing),
];

export const bearingOf = ([x, y]: Point | Vector) => Math.atan2(y, x);

/** A rotation about the upright axis. */
export const heading = (angle: number): Rotation => [
  Math.cos(angle / 2),
  0,
  0,
  Math.sin(angle / 2),
];

/** Rotation `b`, followed by rotation `a`. */
export function combined([aw, ax, ay, az]: Rotation, [bw, bx, by, bz]: Rotation): Rotation {
  return [
    aw * bw - ax * bx - ay * by - az * bz,
    aw * bx + ax * bw + ay * bz - az * by,
    aw * by - ax * bz + ay * bw + az * bx,
    aw * bz + ax * by - ay * bx + az * bw,
  ];
}

export const inverse = ([w, x, y, z]: Rotation): Rotation => [w, -x, -y, -z];

export function rotated(rotation: Rotation, [x, y, z]: Vector): Vector {
  const result = combined(combined(rotation, [0, x, y, z]), inverse(rotation));
  return [result[1], result[2], result[3]];
}

/** The rotation of a disc with this tilt, which points downhill and is as long as its degrees. */
export function leaning(tilt: Point): Rotation {
  const half = (Math.hypot(...tilt) * DEGREE) / 2;
  const [x, y] = polar(bearingOf(tilt), Math.sin(half));
  return [Math.cos(half), -y, x, 0];
}

/** The tilt of a disc with this rotation. */
export function tiltOf(disc: Rotation): Point {
  const normal = rotated(disc, [0, 0, 1]);
  return polar(bearingOf(normal), Math.acos(clamp(normal[2], -1, 1)) / DEGREE);
}

/** A pose on the disc, as the world sees it. */
export const toWorld = (disc: Rotation, { at, facing }: Pose): Pose => ({
  at: rotated(disc, at),
  facing: combined(disc, facing),
});

/** A pose from the seven numbers that the table sends. */
export const poseOf = ([x = 0, y = 0, z = 0, ...facing]: readonly number[]): Pose => ({
  at: [x, y, z],
  facing: rotationOf(facing),
});

export const rotationOf = ([w = 1, x = 0, y = 0, z = 0]: readonly number[]): Rotation =>
  unit([w, x, y, z]);

export function rotationBetween(from: Rotation, to: Rotation, share: number): Rotation {
  const agree = from[0] * to[0] + from[1] * to[1] + from[2] * to[2] + from[3] * to[3];
  const part = (i: 0 | 1 | 2 | 3) => mix(from[i], agree < 0 ? -to[i] : to[i], share);
  return unit([part(0), part(1), part(2), part(3)]);
}

export function poseBetween(from: Pose, to: Pose, share: number): Pose {
  const part = (i: 0 | 1 | 2) => mix(from.at[i], to.at[i], share);
  return {
    at: [part(0), part(1), part(2)],
    facing: rotationBetween(from.facing, to.facing, share),
  };
}

/** A record may hold any four numbers as a rotation, even four zeros. */
function unit(rotation: Rotation): Rotation {
  const length = Math.hypot(...rotation);
  const [w, x, y, z] = rotation;
  return length > 0 ? [w / length, x / length, y / length, z / length] : LEVEL;
}
