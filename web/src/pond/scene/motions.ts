/** The pond's motions, each as a function from time to the moment that is drawn then. */

import type { Frames, Piece, Position } from "../types";
import { aboutFace, type Figure, looksAway, type Moment, stillOf, WATER_LEVEL } from "./moment";
import {
  bearingOf,
  clamp,
  heading,
  LEVEL,
  mix,
  type Pose,
  polar,
  poseBetween,
  poseOf,
  raised,
  type Turn,
  tiltOf,
  turnBetween,
  turnOf,
} from "./space";

/** How long an animal that has left the disc takes to reach the lake, and to bob up in it. */
const FALL_MS = 260;
const PLUNGE_MS = 650;
/** How far from the pivot they swim: clear of the disc, and still on the screen. */
const SWIMMING_DISTANCE = 138;

export const smooth = (share: number) => share * share * (3 - 2 * share);

export function figureBetween(from: Figure, to: Figure, share: number): Figure {
  const [size, bubble] = [mix(from.size, to.size, share), mix(from.bubble, to.bubble, share)];
  return { ...to, ...poseBetween(from, to, share), size, bubble };
}

/** Part of the way between two moments. An animal that only one has comes from the sky, or goes. */
export function between(from: Moment, to: Moment, share: number): Moment {
  const away = (figure: Figure): Figure => ({ ...figure, at: raised(figure.at, 70), size: 0 });
  const twin = (moment: Moment, { name }: Figure) => moment.figures.find((f) => f.name === name);
  const leaving = from.figures.filter((figure) => !twin(to, figure));
  return {
    disc: turnBetween(from.disc, to.disc, share),
    figures: [
      ...to.figures.map((figure) =>
        figureBetween(twin(from, figure) ?? away(figure), figure, share),
      ),
      ...leaving.map((figure) => figureBetween(figure, away(figure), share)),
    ],
  };
}

/** The disc's way to a rest. */
export interface Settling {
  ms: number;
  at(ms: number): Moment;
  /** When each fallen animal meets the lake, earliest first. */
  plunges: readonly number[];
}

/** The motion that the physics filmed, carried on into the lake for the animals that fell. */
export function filmed(before: Position, frames: Frames, fell: readonly Piece[]): Settling {
  const { step_ms: step } = frames;
  const discs = frames.disc.map(turnOf);
  const cast = stillOf(before).figures.map((figure) => {
    const track = (frames.pieces[figure.name] ?? []).map(poseOf);
    const shown = track[0] && looksAway(track[0]) ? track.map(aboutFace) : track;
    const falls = fell.some(({ name }) => name === figure.name);
    return actor(figure, falls ? aboveWater(shown) : shown, step, falls);
  });
  return settling(discs, step, cast);
}

/** Without frames the disc glides to its rest, and first tips off any animals that fell. */
export function glided(before: Position, after: Position, fell: readonly Piece[]): Settling {
  const step = 550;
  const [from, to] = [stillOf(before), stillOf(after)];
  const fallen = from.figures.filter(({ name }) => fell.some((piece) => piece.name === name));
  const sum = (axis: 0 | 1) => fallen.reduce((total, { at }) => total + at[axis], 0);
  const steepest = polar(bearingOf([sum(0), sum(1)]), before.sliding_tilt * 1.2);
  const tipped = stillOf({ ...before, tilt: [...steepest] });
  const moments = fallen.length ? [from, tipped, tipped, to] : [from, to];
  const cast = from.figures.map((figure) => {
    if (figure.name === before.in_hand?.name) return actor(figure, [], step, false);
    const track = moments.flatMap(({ figures }) => figures.filter((f) => f.name === figure.name));
    const [start = figure, leant = figure] = track;
    if (!fallen.includes(figure)) return actor(figure, track, step, false);
    const [x, y] = polar(bearingOf(tiltOf(tipped.disc)), before.disc.radius);
    const brink: Pose = { ...leant, at: [x + leant.at[0] / 4, y + leant.at[1] / 4, -36] };
    return actor(figure, [start, leant, brink], step, true);
  });
  const discs = moments.map(({ disc }) => disc);
  const even = settling(discs, step, cast);
  return fallen.length ? even : { ...even, at: (ms) => even.at(smooth(ms / step) * step) };
}

interface Actor {
  at(ms: number): Figure;
  plunge?: { ms: number; pose: Pose };
}

function settling(discs: readonly Turn[], step: number, cast: readonly Actor[]): Settling {
  const plunges = cast.flatMap(({ plunge }) => plunge ?? []).sort((a, b) => a.ms - b.ms);
  const last = plunges[plunges.length - 1];
  return {
    // After a splash nobody watches the disc's last tremors.
    ms: last ? last.ms + PLUNGE_MS : (discs.length - 1) * step,
    plunges: plunges.map((plunge) => plunge.ms),
    at: (now) => ({
      disc: sample(discs, now / step, turnBetween) ?? LEVEL,
      figures: cast.map((each) => each.at(now)),
      plunges: plunges
        .map((plunge) => ({ at: plunge.pose.at, age: (now - plunge.ms) / PLUNGE_MS }))
        .filter(({ age }) => age > 0 && age < 1),
    }),
  };
}

/** An animal's part. One without a track is in the player's hand, and stays there. */
function actor(figure: Figure, track: readonly Pose[], step: number, falls: boolean): Actor {
  const last = track[track.length - 1];
  if (!last) return { at: () => figure };
  const tracked = (ms: number): Figure => ({
    ...figure,
    ...sample(track, ms / step, poseBetween),
    bubble: figure.bubble * Math.max(0, 1 - ms / 180),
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
      return { ...figure, bubble: 0, facing, at: raised(at, bob + leap * 3 * share * (1 - share)) };
    },
  };
}

/** The physics has no lake, and may follow a falling animal below its surface. */
function aboveWater(track: readonly Pose[]): readonly Pose[] {
  const sunk = track.findIndex(({ at }) => at[2] < WATER_LEVEL);
  return sunk > 0 ? track.slice(0, sunk) : track;
}

/** A series at a place between two of its entries. Past its end it keeps its last. */
function sample<T>(series: readonly T[], place: number, blend: (a: T, b: T, share: number) => T) {
  const index = clamp(Math.floor(place), 0, series.length - 1);
  const [from, to = from] = [series[index], series[index + 1]];
  return from && to && blend(from, to, clamp(place - index, 0, 1));
}
