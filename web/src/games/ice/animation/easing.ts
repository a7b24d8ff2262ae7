/** Ways to run from 0 to 1. */

/** The part of a phase between two times, as a phase of its own. */
export const within = (t: number, from: number, to: number) =>
  Math.min(1, Math.max(0, (t - from) / (to - from)));

export const slowing = (t: number) => 1 - (1 - t) ** 3;

/** Shoots a little past 1 and comes back. */
export const springy = (t: number) => 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2;

/** Up to 1 and down to 0 again. */
export const bump = (t: number) => Math.sin(Math.PI * t);
