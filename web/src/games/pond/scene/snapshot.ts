/** A snapshot is all that a view draws. A position gives a still one, and a step a series. */

import type { Position } from "../types";
import type { Camera } from "./camera";
import { type Figure, figureOf } from "./figure";
import { landedAt, stacked } from "./piles";
import {
  heading,
  leaning,
  type Point,
  type Rotation,
  raised,
  tiltOf,
  toWorld,
  type Vector,
} from "./space";

/** How far below the pivot the lake lies. */
export const WATER_LEVEL = -58;
/** How high above its landing place an animal waits in its bubble. */
const HOVER = 32;
/** Shares of the tilt at which animals slide: the disc clearly leans, and they take fright. */
export const LEANING = 0.36;
export const ALARMING = 0.72;

/** A ring of spray where an animal met the lake. */
export interface Plunge {
  at: Vector;
  /** From 0 to 1. */
  age: number;
}

export interface Snapshot {
  disc: Rotation;
  figures: readonly Figure[];
  /** The fields that stay bright while the others are dark. Without it all are bright. */
  bright?: readonly number[];
  /** Where the animal in hand would land. */
  ghost?: Figure;
  plunges?: readonly Plunge[];
}

/** A snapshot, with what is needed to put it on the screen. */
export interface View {
  position: Position;
  snapshot: Snapshot;
  camera: Camera;
}

/** The disc's tilt, as a share of the tilt at which animals slide. */
export const steepnessOf = (position: Position, disc: Rotation) =>
  Math.hypot(...tiltOf(disc)) / position.sliding_tilt;

/** Animals look alarmed on a steep disc, but not in the bubble or in the lake. */
export const withMood = (position: Position, disc: Rotation, figure: Figure): Figure => ({
  ...figure,
  alarmed:
    !figure.bubble && figure.at[2] > WATER_LEVEL + 6 && steepnessOf(position, disc) > ALARMING,
});

export const heldIn = ({ figures }: Snapshot) => figures.find(({ bubble }) => bubble > 0);

/**
 * A position at rest. The animal in hand waits over the pond, or over the point that is aimed at,
 * at a `height` from 1, hovering, to 0, touching down.
 */
export function stillOf(position: Position, aim?: Point, height = 1): Snapshot {
  const { in_hand: inHand, landing } = position;
  const disc = leaning(position.tilt);
  const inWorld = (figure: Figure) =>
    withMood(position, disc, { ...figure, ...toWorld(disc, figure) });
  const inBubble = (figure: Figure, share: number) =>
    inWorld({ ...figure, at: raised(figure.at, share * HOVER), bubble: 1 });
  const figures = stacked(position).map(inWorld);
  if (landing) {
    const landed = landedAt(position, landing, [landing.x, landing.y]);
    return { disc, figures: [...figures, inBubble(landed, landing.rush)] };
  }
  if (!inHand) return { disc, figures };
  const bright = position.fields;
  if (aim) {
    const landed = landedAt(position, inHand, aim);
    const ghost = { ...inWorld(landed), alarmed: false };
    return { disc, figures: [...figures, inBubble(landed, height)], bright, ghost };
  }
  const waiting = figureOf(position, inHand, { at: [0, -12, 22], facing: heading(-Math.PI / 2) });
  return { disc, figures: [...figures, { ...waiting, size: 1.3, bubble: 1 }], bright };
}
