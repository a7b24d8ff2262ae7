/** The disc coming to rest, as a function from time to the snapshot that is drawn then. */

import type { Frames, Piece, Position } from "../types";
import { smooth } from "./blending";
import { forwardOf, turnedAround } from "./figure";
import { type Motion, motionOf, PLUNGE_MS, sample } from "./motion";
import { landedAt, stacked } from "./piles";
import { type Snapshot, stillOf, WATER_LEVEL, withMood } from "./snapshot";
import {
  bearingOf,
  dot,
  LEVEL,
  mix,
  type Pose,
  plus,
  polar,
  poseOf,
  type Rotation,
  rotated,
  rotationBetween,
  rotationOf,
  tiltOf,
} from "./space";

/** The disc's way to a rest. */
export interface Settling {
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
  const motions = stillOf(before).figures.map((figure) => {
    const first = riseOf(before, figure.name) ?? 0;
    const last = riseOf(after, figure.name) ?? first;
    const poses = (frames.pieces[figure.name] ?? []).map(poseOf);
    const track = poses.map(({ at, facing }, frame): Pose => {
      const rise = mix(first, last, smooth(frame / Math.max(1, poses.length - 1)));
      return { at: plus(at, rotated(discs[frame] ?? LEVEL, [0, 0, rise])), facing };
    });
    const reversed = track[0] && dot(forwardOf(track[0]), forwardOf(figure)) < 0;
    const shown = reversed ? track.map(turnedAround) : track;
    const falls = fell.some(({ name }) => name === figure.name);
    return motionOf(figure, falls ? aboveWater(shown) : shown, step, falls);
  });
  return settling(before, discs, step, motions);
}

/** How far a piece is drawn above its place in the physics, if it is on the disc. */
function riseOf(position: Position, name: string): number | undefined {
  const { landing } = position;
  if (landing?.name === name) return landedAt(position, landing, [landing.x, landing.y]).rise;
  return stacked(position).find((figure) => figure.name === name)?.rise;
}

/** Without frames the disc glides to its rest, and first tips off any animals that fell. */
export function withoutFrames(before: Position, after: Position, fell: readonly Piece[]): Settling {
  const step = 550;
  const [from, to] = [stillOf(before), stillOf(after)];
  const fallen = from.figures.filter(({ name }) => fell.some((piece) => piece.name === name));
  const sum = (axis: 0 | 1) => fallen.reduce((total, { at }) => total + at[axis], 0);
  const steepest = polar(bearingOf([sum(0), sum(1)]), before.sliding_tilt * 1.2);
  const tipped = stillOf({ ...before, tilt: [...steepest] });
  const snapshots = fallen.length ? [from, tipped, tipped, to] : [from, to];
  const motions = from.figures.map((figure) => {
    if (figure.name === before.in_hand?.name) return motionOf(figure, [], step, false);
    const track = snapshots.flatMap(({ figures }) => figures.filter((f) => f.name === figure.name));
    const [start = figure, leant = figure] = track;
    if (!fallen.includes(figure)) return motionOf(figure, track, step, false);
    const [x, y] = polar(bearingOf(tiltOf(tipped.disc)), before.disc.radius);
    const edge: Pose = { ...leant, at: [x + leant.at[0] / 4, y + leant.at[1] / 4, -36] };
    return motionOf(figure, [start, leant, edge], step, true);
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
        figures: motions.map((motion) => withMood(position, disc, motion.at(now))),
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
