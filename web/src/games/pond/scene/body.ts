/** The space that a solid animal takes up: where a ray meets it, and how high it is. */

import { OUTLINE, rotationOfBall } from "../art/model";
import { modelOf } from "../art/models";
import type { Figure } from "./figure";
import { combined, dot, plus, type Ray, raised, rotated, scaled, type Vector } from "./space";

/** The values of t at which a ray first enters something, and last leaves it. */
export type Span = [enters: number, leaves: number];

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

/** Figures never change, so what is worked out for one is kept with it. */
function remembered<T>(compute: (figure: Figure) => T): (figure: Figure) => T {
  const known = new WeakMap<Figure, T>();
  return (figure) => {
    const value = known.get(figure) ?? compute(figure);
    known.set(figure, value);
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

export function crossing(figure: Figure, ray: Ray): Span | undefined {
  let span: Span | undefined;
  for (const ellipsoid of ellipsoidsOf(figure)) span = widened(span, ellipsoid, ray);
  return span;
}

/** The heights of an animal's underside and back, over each cell of a grid that it covers. */
export const heightMapOf = remembered((figure): ReadonlyMap<number, Span> => {
  const map = new Map<number, Span>();
  const along: Vector = [0, 0, 1];
  for (const ellipsoid of ellipsoidsOf(figure)) {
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
