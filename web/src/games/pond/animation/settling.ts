/** The disc coming to rest, as a function from time to the snapshot that is drawn then. */

import { type DrawnAnimal, forwardOf, turnedAround } from "../scene/animal";
import { stacked, stackedLanding } from "../scene/piles";
import { type Snapshot, stillOf, WATER_LEVEL, withMood } from "../scene/snapshot";
import {
  bearingOf,
  clamp,
  dot,
  heading,
  LEVEL,
  mix,
  type Pose,
  plus,
  polar,
  poseBetween,
  poseOf,
  type Rotation,
  raised,
  rotated,
  rotationBetween,
  rotationOf,
  tiltOf,
} from "../space";
import type { Frames, Piece, Position } from "../types";
import { smooth } from "./blending";

/** How long an animal that has left the disc takes to reach the lake, and to bob up in it. */
const FALL_MS = 260;
const PLUNGE_MS = 650;
/** How far from the pivot they swim: clear of the disc, and still on the screen. */
const SWIMMING_DISTANCE = 138;

/** The disc's way to a rest. */
interface Settling {
  ms: number;
  at(ms: number): Snapshot;
  /** When each fallen animal meets the lake, earliest first. */
  plunges: readonly number[];
}

/** The motion that the physics recorded, continued into the lake for the animals that fell. */
export function fromFrames(
  before: Position,
  after: Position,
  frames: Frames,
  fell: readonly Piece[],
): Settling {
  const { step_ms: step } = frames;
  const discs = frames.disc.map(rotationOf);
  const motions = stillOf(before).animals.map((animal) => {
    const first = riseOf(before, animal.name) ?? 0;
    const last = riseOf(after, animal.name) ?? first;
    const poses = (frames.pieces[animal.name] ?? []).map(poseOf);
    const track = poses.map(({ at, facing }, frame): Pose => {
      const rise = mix(first, last, smooth(frame / Math.max(1, poses.length - 1)));
      return { at: plus(at, rotated(discs[frame] ?? LEVEL, [0, 0, rise])), facing };
    });
    const reversed = track[0] && dot(forwardOf(track[0]), forwardOf(animal)) < 0;
    const shown = reversed ? track.map(turnedAround) : track;
    const falls = fell.some(({ name }) => name === animal.name);
    return motionOf(animal, falls ? aboveWater(shown) : shown, step, falls);
  });
  return settling(before, discs, step, motions);
}

/** How far a piece is drawn above its place in the physics, if it is on the disc. */
function riseOf(position: Position, name: string): number | undefined {
  const { landing } = position;
  if (landing?.name === name) return stackedLanding(position, landing).rise;
  return stacked(position).find((animal) => animal.name === name)?.rise;
}

/** Without frames the disc glides to its rest, and first tips off any animals that fell. */
export function withoutFrames(before: Position, after: Position, fell: readonly Piece[]): Settling {
  const step = 550;
  const [from, to] = [stillOf(before), stillOf(after)];
  const fallen = from.animals.filter(({ name }) => fell.some((piece) => piece.name === name));
  const sum = (axis: 0 | 1) => fallen.reduce((total, { at }) => total + at[axis], 0);
  const steepest = polar(bearingOf([sum(0), sum(1)]), before.sliding_tilt * 1.2);
  const tipped = stillOf({ ...before, tilt: [...steepest] });
  const snapshots = fallen.length ? [from, tipped, tipped, to] : [from, to];
  const motions = from.animals.map((animal) => {
    if (animal.name === before.in_hand?.name) return motionOf(animal, [], step, false);
    const track = snapshots.flatMap(({ animals }) => animals.filter((f) => f.name === animal.name));
    const [start = animal, leant = animal] = track;
    if (!fallen.includes(animal)) return motionOf(animal, track, step, false);
    const [x, y] = polar(bearingOf(tiltOf(tipped.disc)), before.disc.radius);
    const edge: Pose = { ...leant, at: [x + leant.at[0] / 4, y + leant.at[1] / 4, -36] };
    return motionOf(animal, [start, leant, edge], step, true);
  });
  const discs = snapshots.map(({ disc }) => disc);
  const even = settling(before, discs, step, motions);
  return fallen.length ? even : { ...even, at: (ms) => even.at(smooth(ms / step) * step) };
}

function settling(
  position: Position,
  discs: readonly Rotation[],
  step: number,
  motions: readonly Motion[],
): Settling {
  const plunges = motions.flatMap(({ plunge }) => plunge ?? []).sort((a, b) => a.ms - b.ms);
  const last = plunges[plunges.length - 1];
  return {
    // After a splash it ends with the last plunge, even if the disc still moves.
    ms: last ? last.ms + PLUNGE_MS : (discs.length - 1) * step,
    plunges: plunges.map((plunge) => plunge.ms),
    at(now) {
      const disc = sample(discs, now / step, rotationBetween) ?? LEVEL;
      return {
        disc,
        animals: motions.map((motion) => withMood(position, disc, motion.at(now))),
        plunges: plunges
          .map((plunge) => ({ at: plunge.pose.at, age: (now - plunge.ms) / PLUNGE_MS }))
          .filter(({ age }) => age > 0 && age < 1),
      };
    },
  };
}

/** The physics has no lake, and may follow a falling animal below its surface. */
function aboveWater(track: readonly Pose[]): readonly Pose[] {
  const sunk = track.findIndex(({ at }) => at[2] < WATER_LEVEL);
  return sunk > 0 ? track.slice(0, sunk) : track;
}

interface Motion {
  at(ms: number): DrawnAnimal;
  plunge?: { ms: number; pose: Pose };
}

/** `step` is the time between the track's poses. An animal with no track is in hand, and stays. */
function motionOf(
  animal: DrawnAnimal,
  track: readonly Pose[],
  step: number,
  falls: boolean,
): Motion {
  const last = track[track.length - 1];
  if (!last) return { at: () => animal };
  const tracked = (ms: number): DrawnAnimal => ({
    ...animal,
    ...sample(track, ms / step, poseBetween),
    bubble: animal.bubble * Math.max(0, 1 - ms / 180),
  });
  if (!falls) return { at: tracked };

  const leaves = (track.length - 1) * step;
  // One that was taken out of the pond has the whole disc to jump over.
  const distance = Math.hypot(last.at[0], last.at[1]);
  const leap = Math.max(0, SWIMMING_DISTANCE - 12 - distance);
  const [x, y] = polar(bearingOf(last.at), SWIMMING_DISTANCE);
  const pose: Pose = { at: [x, y, WATER_LEVEL], facing: heading(-Math.PI / 2) };
  const flight = clamp((last.at[2] - WATER_LEVEL) * 5, step, FALL_MS) + leap * 5;
  return {
    plunge: { ms: leaves + flight, pose },
    at(ms) {
      if (ms <= leaves) return tracked(ms);
      const share = Math.min(1, (ms - leaves) / flight);
      const { at, facing } = poseBetween(last, pose, share);
      const age = clamp((ms - leaves - flight) / PLUNGE_MS, 0, 1);
      const bob = -26 * Math.sin(age * 2 * Math.PI) * (1 - age) ** 2;
      return { ...animal, bubble: 0, facing, at: raised(at, bob + leap * 3 * share * (1 - share)) };
    },
  };
}

/** A series at a place between two of its entries. Past its end it keeps its last. */
function sample<T>(series: readonly T[], place: number, blend: (a: T, b: T, share: number) => T) {
  const index = clamp(Math.floor(place), 0, series.length - 1);
  const [from, to = from] = [series[index], series[index + 1]];
  return from && to && blend(from, to, clamp(place - index, 0, 1));
}
