/** A moment is all that a view draws. A position gives a still one, and a step a series of them. */

import type { Kind, Piece, Position } from "../types";
import {
  bearingOf,
  carried,
  combined,
  heading,
  leaning,
  type Point,
  type Pose,
  poseOf,
  raised,
  type Turn,
  tiltOf,
  turned,
  type Vector,
} from "./space";

/** How far below the pivot the lake lies. */
export const WATER_LEVEL = -58;
/** How high above its landing place an animal waits in its bubble. */
const HOVER = 38;
/** Shares of the tilt at which animals slide: the disc clearly leans, and they take fright. */
export const LEANING = 0.36;
export const ALARMING = 0.72;

/** An animal in the world. Its pose is that of the centre of its box. */
export interface Figure extends Pose {
  name: string;
  kind: Kind;
  /** 1 is its true size. */
  size: number;
  /** 1 while it is held in its bubble, and 0 once that has burst. */
  bubble: number;
}

/** A ring of spray where an animal met the lake. */
export interface Plunge {
  at: Vector;
  /** From 0 to 1. */
  age: number;
}

export interface Moment {
  disc: Turn;
  figures: readonly Figure[];
  /** Where the animal in hand would land. */
  ghost?: Figure;
  plunges?: readonly Plunge[];
}

/** The player's hold on the animal that is to be put. */
export interface Aim {
  point: Point;
  /** From 1, hovering, to 0, touching down. */
  height: number;
  /** Whether it is being dragged over a place where it may not land. */
  astray?: boolean;
}

export const halfSize = (position: Position, kind: Kind): Vector =>
  position.bodies[kind]?.half_size ?? [0, 0, 0];

/** The disc's tilt, as a share of the tilt at which animals slide. */
export const loadOf = (position: Position, disc: Turn) =>
  Math.hypot(...tiltOf(disc)) / position.sliding_tilt;

/** Animals take fright on a steep disc. In the bubble they feel safe, and the lake is fun. */
export const isAlarmed = (position: Position, { disc }: Moment, { bubble, at }: Figure) =>
  !bubble && at[2] > WATER_LEVEL + 6 && loadOf(position, disc) > ALARMING;

/** A box looks the same from both ends, so each animal may as well look toward the player. */
export const looksAway = ({ facing }: Pose) => turned(facing, [1, 0, 0])[1] > 0.02;

export const aboutFace = (pose: Pose): Pose => ({
  ...pose,
  facing: combined(pose.facing, heading(Math.PI)),
});

export function figureOf({ name, kind }: Piece, pose: Pose): Figure {
  return { name, kind, ...(looksAway(pose) ? aboutFace(pose) : pose), size: 1, bubble: 0 };
}

/** A position at rest. The animal in hand waits over the pond, or over the point that is aimed at. */
export function stillOf(position: Position, aim: Aim | null = null): Moment {
  const { pieces, in_hand: inHand, landing } = position;
  const disc = leaning(position.tilt);
  const figures = pieces.map((piece) => figureOf(piece, carried(disc, poseOf(piece.pose))));
  const over = (piece: Piece, point: Point, height: number) => {
    const { at, facing } = landingPose(position, piece.kind, point);
    return figureOf(piece, carried(disc, { at: raised(at, height * HOVER), facing }));
  };
  if (landing) {
    figures.push({ ...over(landing, [landing.x, landing.y], landing.rush), bubble: 1 });
  } else if (inHand && aim) {
    figures.push({ ...over(inHand, aim.point, aim.height), bubble: 1 });
    if (!aim.astray) return { disc, figures, ghost: over(inHand, aim.point, 0) };
  } else if (inHand) {
    const waiting = figureOf(inHand, { at: [0, -12, 26], facing: heading(-Math.PI / 2) });
    figures.push({ ...waiting, size: 1.3, bubble: 1 });
  }
  return { disc, figures };
}

/** How a piece that is lowered at a point comes to stand: on the disc, or on what is there. */
function landingPose(position: Position, kind: Kind, [x, y]: Point): Pose {
  const size = halfSize(position, kind);
  const ground: Pose = { at: [x, y, 0], facing: heading(bearingOf([x, y])) };
  const tops = position.pieces.map((piece) => {
    const [pose, theirs] = [poseOf(piece.pose), halfSize(position, piece.kind)];
    return overlap([ground, size], [pose, theirs]) ? pose.at[2] + theirs[2] : 0;
  });
  return { ...ground, at: [x, y, Math.max(0, ...tops) + size[2]] };
}

type Box = readonly [pose: Pose, halfSize: Vector];

/** Seen from above, two boxes overlap unless the direction of one of their sides parts them. */
function overlap(a: Box, b: Box): boolean {
  const sides = [a, b].flatMap(([{ facing }, [long, wide]]) => [
    turned(facing, [long, 0, 0]),
    turned(facing, [0, wide, 0]),
  ]);
  const apart: Vector = [a[0].at[0] - b[0].at[0], a[0].at[1] - b[0].at[1], 0];
  return sides.every(([x, y]) => {
    const along = (vector: Vector) => Math.abs(vector[0] * x + vector[1] * y);
    return along(apart) <= sides.reduce((reach, side) => reach + along(side), 0);
  });
}
