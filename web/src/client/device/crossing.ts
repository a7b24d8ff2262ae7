/** One measure of progress for a wait in which Python, NumPy and MuJoCo load one after the other. */

/** Nobody knows whether another part follows, so each takes this share of the way that is left. */
const SHARE_OF_THE_REST = 0.85;

export interface Crossing {
  /** How far the boat has come, from 0 to 1. */
  share: number;
  /** The share at which the part that is loading now began. */
  from: number;
}

/** The crossing once so much of a part has arrived. Between parts it rests, if anybody waits. */
export function advance(
  before: Crossing | null,
  arrived: number | null,
  stillWaiting: boolean,
): Crossing | null {
  const { share = 0, from = 0 } = before ?? {};
  if (arrived === null) return before && stillWaiting ? { share, from: share } : null;
  return { share: Math.max(share, from + (1 - from) * SHARE_OF_THE_REST * arrived), from };
}
