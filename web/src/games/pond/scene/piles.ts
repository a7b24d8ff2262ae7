/**
 * Piles, in the disc's frame. The animals are drawn taller than the boxes of the physics, so one
 * that lies on others is drawn raised, by just enough to rest on their backs.
 */

import { OUTLINE } from "../art/model";
import type { Piece, Position } from "../types";
import { heightMapOf } from "./body";
import { type Figure, figureOf, REACH } from "./figure";
import {
  bearingOf,
  distanceBetween,
  flattened,
  heading,
  type Point,
  poseOf,
  raised,
  rotated,
  type Vector,
} from "./space";

/** A box whose centre is this much higher than when it stands on the disc is propped up. */
const PROPPED = 1;

/** An animal that is drawn `rise` millimetres above its place in the physics. */
export interface Stacked extends Figure {
  rise: number;
}

const areNear = (a: Figure, b: Figure) =>
  distanceBetween(flattened(a.at), flattened(b.at)) < 2 * REACH;

/** An animal raised out of the disc and above some others, if it is not clear of them already. */
export function restingOn(others: readonly Figure[], figure: Figure): Stacked {
  const below = others.filter((other) => areNear(figure, other)).map(heightMapOf);
  let rise = 0;
  heightMapOf(figure).forEach(([underside], cell) => {
    rise = Math.max(rise, -2 * OUTLINE - underside);
    for (const map of below) rise = Math.max(rise, (map.get(cell)?.[1] ?? -Infinity) - underside);
  });
  return { ...figure, at: raised(figure.at, rise), rise };
}

const clearance = ({ at, halfSize }: Figure) => at[2] - halfSize[2];

const stands = (figure: Figure) =>
  rotated(figure.facing, [0, 0, 1])[2] > 0.99 && clearance(figure) < PROPPED;

/** Wings reach beyond a box, and may do so into a neighbour. */
function intersect(a: Figure, b: Figure): boolean {
  const theirs = heightMapOf(b);
  return [...heightMapOf(a)].some(([cell, [underside, back]]) => {
    const [bottom, top] = theirs.get(cell) ?? [Infinity, -Infinity];
    return Math.min(back - bottom, top - underside) > 2 * OUTLINE;
  });
}

/** A frog on the disc stays there. An animal with wings hovers if it has no room for them. */
function stackedOn(lower: readonly Figure[], figure: Figure): Stacked {
  const crowds = (other: Figure) => areNear(figure, other) && intersect(figure, other);
  const stays = stands(figure) && (figure.kind === "frog" || !lower.some(crowds));
  return stays ? { ...figure, rise: 0 } : restingOn(lower, figure);
}

const boxesOf = (position: Position) =>
  position.pieces.map((piece) => figureOf(position, piece, poseOf(piece.pose)));

const stacks = new WeakMap<Position["pieces"], Stacked[]>();

/** The animals on the disc as they are drawn, from the lowest up. */
export function stacked(position: Position): readonly Stacked[] {
  const known = stacks.get(position.pieces);
  if (known) return known;
  // Frogs on the disc come first, then the others on it, then those on top of something.
  const order = (box: Figure) => (stands(box) ? -Number(box.kind === "frog") : clearance(box) + 1);
  const done: Stacked[] = [];
  for (const figure of boxesOf(position).sort((a, b) => order(a) - order(b))) {
    done.push(stackedOn(done, figure));
  }
  stacks.set(position.pieces, done);
  return done;
}

/** Where the box of a piece that is lowered at a point stands: on the disc, or on other boxes. */
export function landingBox(position: Position, piece: Piece, point: Point): Figure {
  const box = figureOf(position, piece, { at: [...point, 0], facing: heading(bearingOf(point)) });
  const under = boxesOf(position).filter((other) => boxesOverlap(box, other));
  const top = Math.max(0, ...under.map(({ at, halfSize }) => at[2] + halfSize[2]));
  return { ...box, at: [...point, top + box.halfSize[2]] };
}

/** How that piece is drawn once it stands. */
export const landedAt = (position: Position, piece: Piece, point: Point): Stacked =>
  stackedOn(stacked(position), landingBox(position, piece, point));

/** Seen from above, two boxes overlap unless the direction of one of their sides parts them. */
function boxesOverlap(a: Figure, b: Figure): boolean {
  const sides = [a, b].flatMap(({ facing, halfSize: [long, wide] }) => [
    rotated(facing, [long, 0, 0]),
    rotated(facing, [0, wide, 0]),
  ]);
  const apart: Vector = [a.at[0] - b.at[0], a.at[1] - b.at[1], 0];
  return sides.every(([x, y]) => {
    const along = (vector: Vector) => Math.abs(vector[0] * x + vector[1] * y);
    return along(apart) <= sides.reduce((reach, side) => reach + along(side), 0);
  });
}
