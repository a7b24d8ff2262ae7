/** A snapshot is all that a view draws. A position gives a still one, and a step a series. */

import { ALARMING } from "../art/Glass";
import {
  heading,
  leaning,
  type Point,
  type Rotation,
  raised,
  rotated,
  tiltOf,
  toWorld,
  type Vector,
} from "../space";
import type { Aim, Position } from "../types";
import { animalOf, type DrawnAnimal } from "./animal";
import { type Camera, pixelOf } from "./camera";
import { ghostAt, stacked, stackedLanding } from "./piles";

/** How far below the pivot the lake lies. */
export const WATER_LEVEL = -58;
/** How high above its landing place an animal waits in its bubble. */
const HOVER = 32;
/** Where it waits until the player aims. */
const OVER_THE_POND: Vector = [0, -12, 22];
const BESIDE_THE_DISC: Vector = [108, 116, 10];

/** A ring of spray where an animal met the lake. */
export interface Plunge {
  at: Vector;
  /** From 0 to 1. */
  age: number;
}

export interface Snapshot {
  disc: Rotation;
  animals: readonly DrawnAnimal[];
  /** The fields that stay bright while the others are dark. Without it all are bright. */
  bright?: readonly number[];
  /** Where the animal in hand would land. */
  ghost?: DrawnAnimal;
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
export const withMood = (position: Position, disc: Rotation, animal: DrawnAnimal): DrawnAnimal => ({
  ...animal,
  alarmed:
    !animal.bubble && animal.at[2] > WATER_LEVEL + 6 && steepnessOf(position, disc) > ALARMING,
});

export const pixelOnDisc = ({ camera, snapshot }: View, point: Point) =>
  pixelOf(camera, rotated(snapshot.disc, [...point, 0]));

export const heldIn = ({ animals }: Snapshot) => animals.find(({ bubble }) => bubble > 0);

/**
 * A position at rest. The animal in hand waits in its place, or over the point that is aimed at,
 * at a `height` from 1, hovering, to 0, touching down. While one is to be lifted, those that may be
 * glow and the others are dimmed.
 */
export function stillOf(position: Position, aim?: Aim | null, height = 1): Snapshot {
  const { in_hand: inHand, landing } = position;
  const disc = leaning(position.tilt);
  const inWorld = (animal: DrawnAnimal) =>
    withMood(position, disc, { ...animal, ...toWorld(disc, animal) });
  const inBubble = (animal: DrawnAnimal, share: number) =>
    inWorld({ ...animal, at: raised(animal.at, share * HOVER), bubble: 1 });
  const animals = stacked(position).map(inWorld);
  if (landing) {
    return { disc, animals: [...animals, inBubble(stackedLanding(position, landing), 0)] };
  }
  if (position.offers.length) {
    const mark = ({ name }: DrawnAnimal) => {
      if (name === aim?.piece?.name) return "chosen";
      if (position.offers.some((offer) => offer.name === name)) return "offered";
      // In a puzzle, the animals that stay matter as much as the one that goes.
      return position.goal ? undefined : "dimmed";
    };
    const marked = animals.map((animal): DrawnAnimal => ({ ...animal, mark: mark(animal) }));
    return { disc, animals: marked, bright: aim?.piece?.goes_to ?? [] };
  }
  if (!inHand) return { disc, animals };
  const bright = position.fields.map(({ number }) => number);
  if (aim?.point) {
    const landed = ghostAt(position, inHand, aim.point);
    const ghost = { ...inWorld(landed), alarmed: false };
    return { disc, animals: [...animals, inBubble(landed, height)], bright, ghost };
  }
  // In a puzzle the pond shows the goal, so the animal waits beside the disc.
  const [at, size] = position.goal ? [BESIDE_THE_DISC, 1.1] : [OVER_THE_POND, 1.3];
  const waiting = animalOf(position, inHand, { at, facing: heading(-Math.PI / 2) });
  return { disc, animals: [...animals, { ...waiting, size, bubble: 1 }], bright };
}
