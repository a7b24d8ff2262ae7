/** One animal's motion while the disc settles: along its track, and perhaps on into the lake. */

import type { Figure } from "./figure";
import { WATER_LEVEL } from "./snapshot";
import { bearingOf, clamp, heading, type Pose, polar, poseBetween, raised } from "./space";

/** How long an animal that has left the disc takes to reach the lake, and to bob up in it. */
const FALL_MS = 260;
export const PLUNGE_MS = 650;
/** How far from the pivot they swim: clear of the disc, and still on the screen. */
const SWIMMING_DISTANCE = 138;

export interface Motion {
  at(ms: number): Figure;
  plunge?: { ms: number; pose: Pose };
}

/** `step` is the time between the track's poses. An animal with no track is in hand, and stays. */
export function motionOf(
  figure: Figure,
  track: readonly Pose[],
  step: number,
  falls: boolean,
): Motion {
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

/** A series at a place between two of its entries. Past its end it keeps its last. */
export function sample<T>(
  series: readonly T[],
  place: number,
  blend: (a: T, b: T, share: number) => T,
) {
  const index = clamp(Math.floor(place), 0, series.length - 1);
  const [from, to = from] = [series[index], series[index + 1]];
  return from && to && blend(from, to, clamp(place - index, 0, 1));
}
