/**
 * Piles, in the disc's frame. The animals are drawn taller than the boxes of the physics, so one
 * that lies on others is drawn raised, by just enough to rest on their backs.
 */

import { OUTLINE } from "../art/model";
import {
  bearingOf,
  distanceBetween,
  flattened,
  heading,
  type Point,
  type Pose,
  poseOf,
  raised,
  rotated,
} from "../space";
import type { Piece, PlacedPiece, Position } from "../types";
import { animalOf, type DrawnAnimal, heightMapOf, REACH } from "./animal";

/** A box whose centre is this much higher than when it stands on the disc is propped up. */
const PROPPED = 1;

/** An animal that is drawn `rise` millimetres above its place in the physics. */
interface Stacked extends DrawnAnimal {
  rise: number;
}

const areNear = (a: DrawnAnimal, b: DrawnAnimal) =>
  distanceBetween(flattened(a.at), flattened(b.at)) < 2 * REACH;

/** An animal raised out of the disc and above some others, if it is not clear of them already. */
function restingOn(others: readonly DrawnAnimal[], animal: DrawnAnimal): Stacked {
  const below = others.filter((other) => areNear(animal, other)).map(heightMapOf);
  let rise = 0;
  heightMapOf(animal).forEach(([underside], cell) => {
    rise = Math.max(rise, -2 * OUTLINE - underside);
    for (const map of below) rise = Math.max(rise, (map.get(cell)?.[1] ?? -Infinity) - underside);
  });
  return { ...animal, at: raised(animal.at, rise), rise };
}

const clearance = ({ at, halfSize }: DrawnAnimal) => at[2] - halfSize[2];

const stands = (animal: DrawnAnimal) =>
  rotated(animal.facing, [0, 0, 1])[2] > 0.99 && clearance(animal) < PROPPED;

/** Wings reach beyond a box, and may do so into a neighbour. */
function intersect(a: DrawnAnimal, b: DrawnAnimal): boolean {
  const theirs = heightMapOf(b);
  return [...heightMapOf(a)].some(([cell, [underside, back]]) => {
    const [bottom, top] = theirs.get(cell) ?? [Infinity, -Infinity];
    return Math.min(back - bottom, top - underside) > 2 * OUTLINE;
  });
}

const isCrowded = (others: readonly DrawnAnimal[], animal: DrawnAnimal) =>
  others.some((other) => areNear(animal, other) && intersect(animal, other));

/** A frog on the disc stays there. An animal with wings hovers if it has no room for them. */
function stackedOn(lower: readonly DrawnAnimal[], animal: DrawnAnimal): Stacked {
  const stays = stands(animal) && (animal.kind === "frog" || !isCrowded(lower, animal));
  return stays ? { ...animal, rise: 0 } : restingOn(lower, animal);
}

const boxOf = (position: Position, piece: PlacedPiece) =>
  animalOf(position, piece, poseOf(piece.pose));

const stacks = new WeakMap<Position["pieces"], Stacked[]>();

/** The animals on the disc as they are drawn, from the lowest up. */
export function stacked(position: Position): readonly Stacked[] {
  const known = stacks.get(position.pieces);
  if (known) return known;
  // Frogs on the disc come first, then the others on it, then those on top of something.
  const order = (box: DrawnAnimal) =>
    stands(box) ? -Number(box.kind === "frog") : clearance(box) + 1;
  const done: Stacked[] = [];
  const boxes = position.pieces.map((piece) => boxOf(position, piece));
  for (const animal of boxes.sort((a, b) => order(a) - order(b))) {
    done.push(stackedOn(done, animal));
  }
  stacks.set(position.pieces, done);
  return done;
}

/** A piece that has been put, where the table says that it is let go. */
export const stackedLanding = (position: Position, landing: PlacedPiece) =>
  stackedOn(stacked(position), boxOf(position, landing));

/** The ghost at a point that is aimed at: on the disc, or on the animals that are drawn there. */
export function ghostAt(position: Position, piece: Piece, point: Point): DrawnAnimal {
  const height = position.bodies[piece.kind]?.half_size[2] ?? 0;
  const pose: Pose = { at: [...point, height], facing: heading(bearingOf(point)) };
  const [ghost, others] = [animalOf(position, piece, pose), stacked(position)];
  return isCrowded(others, ghost) ? restingOn(others, ghost) : ghost;
}
