/** An animal as it is drawn, and the space that its solid body takes up. */

import { OUTLINE, rotationOfBall } from "../art/model";
import { modelOf } from "../art/models";
import {
  combined,
  dot,
  heading,
  type Pose,
  plus,
  type Ray,
  raised,
  rotated,
  scaled,
  type Vector,
} from "../space";
import type { Piece, Position } from "../types";

/** Its pose is that of the centre of its box in the physics. */
export interface DrawnAnimal extends Piece, Pose {
  /** Half the length, width and height of that box. */
  halfSize: Vector;
  /** 1 is its true size. */
  size: number;
  /** 1 while it is held in its bubble, and 0 once that has burst. */
  bubble: number;
  alarmed?: boolean;
  /** While an animal is to be lifted: whether this one may be, is chosen, or may not be. */
  mark?: "offered" | "chosen" | "dimmed";
}

/** No part of an animal is further from its centre than this, in millimetres. */
export const REACH = 27;

export const turnedAround = <T extends Pose>(pose: T): T => ({
  ...pose,
  facing: combined(pose.facing, heading(Math.PI)),
});

export const forwardOf = ({ facing }: Pose) => rotated(facing, [1, 0, 0]);

/** A box looks the same from both ends, so each animal is turned to look toward the player. */
export function animalOf({ bodies }: Position, { name, kind }: Piece, pose: Pose): DrawnAnimal {
  const halfSize = bodies[kind]?.half_size ?? [0, 0, 0];
  const { at, facing } = forwardOf(pose)[1] > 0.02 ? turnedAround(pose) : pose;
  return { name, kind, at, facing, halfSize, size: 1, bubble: 0 };
}

/** The values of t at which a ray first enters something, and last leaves it. */
type Span = [enters: number, leaves: number];

/** A part of a body with its outline. Its axes are scaled to map it onto the unit ball. */
interface Ellipsoid {
  centre: Vector;
  radius: number;
  axes: readonly Vector[];
}

const AXES: Vector[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
/** The side of a height map's cell, in millimetres. */
const CELL = 2;

/** Animals never change, so what is worked out for one is kept with it. */
function remembered<T>(compute: (animal: DrawnAnimal) => T): (animal: DrawnAnimal) => T {
  const known = new WeakMap<DrawnAnimal, T>();
  return (animal) => {
    const value = known.get(animal) ?? compute(animal);
    known.set(animal, value);
    return value;
  };
}

/** The tips of feelers are left out: nothing can rest on them. */
const ellipsoidsOf = remembered(({ kind, alarmed, at, facing, size, halfSize }) =>
  modelOf(kind, alarmed)
    .parts.filter(({ radii }) => Math.max(...radii) > 2)
    .map((ball): Ellipsoid => {
      const rotation = combined(facing, rotationOfBall(ball));
      const length = (axis: Vector) => size * (dot(axis, ball.radii) + OUTLINE);
      return {
        centre: plus(at, scaled(rotated(facing, raised(ball.at, -halfSize[2])), size)),
        radius: Math.max(...AXES.map(length)),
        axes: AXES.map((axis) => scaled(rotated(rotation, axis), 1 / length(axis))),
      };
    }),
);

/** A span, widened by where a ray crosses an ellipsoid. This runs very often, so it is plain sums. */
function widened(span: Span | undefined, { centre, axes }: Ellipsoid, { from, along }: Ray) {
  const x = from[0] - centre[0];
  const y = from[1] - centre[1];
  const z = from[2] - centre[2];
  let a = 0;
  let b = 0;
  let c = -1;
  for (const axis of axes) {
    const start = axis[0] * x + axis[1] * y + axis[2] * z;
    const speed = axis[0] * along[0] + axis[1] * along[1] + axis[2] * along[2];
    a += speed * speed;
    b += start * speed;
    c += start * start;
  }
  if (b * b < a * c) return span;
  const root = Math.sqrt(b * b - a * c);
  const wider: Span = span ?? [Infinity, -Infinity];
  wider[0] = Math.min(wider[0], (-b - root) / a);
  wider[1] = Math.max(wider[1], (-b + root) / a);
  return wider;
}

export function crossing(animal: DrawnAnimal, ray: Ray): Span | undefined {
  let span: Span | undefined;
  for (const ellipsoid of ellipsoidsOf(animal)) span = widened(span, ellipsoid, ray);
  return span;
}

/** The heights of an animal's underside and back, over each cell of a grid that it covers. */
export const heightMapOf = remembered((animal): ReadonlyMap<number, Span> => {
  const map = new Map<number, Span>();
  const along: Vector = [0, 0, 1];
  for (const ellipsoid of ellipsoidsOf(animal)) {
    const { centre, radius } = ellipsoid;
    const first = (axis: 0 | 1) => Math.ceil((centre[axis] - radius) / CELL);
    for (let column = first(0); column * CELL < centre[0] + radius; column++) {
      for (let row = first(1); row * CELL < centre[1] + radius; row++) {
        const cell = column * 1000 + row;
        const span = widened(map.get(cell), ellipsoid, {
          from: [column * CELL, row * CELL, 0],
          along,
        });
        if (span) map.set(cell, span);
      }
    }
  }
  return map;
});
