/** One wait as one crossing, although Python, NumPy and MuJoCo load one after the other. */
import type { Loading } from "./protocol";

/** Nobody knows whether another part follows, so each takes this share of the way that is left. */
const SHARE_OF_THE_REST = 0.85;

export interface Crossing extends Loading {
  /** The share at which the part that is loading now began. */
  from: number;
}

/** The crossing after news of the loading. Between two parts it rests, if anybody still waits. */
export function advance(
  before: Crossing | null,
  loading: Loading | null,
  stillWaiting: boolean,
): Crossing | null {
  const { share = 0, from = 0 } = before ?? {};
  if (!loading) return before && stillWaiting ? { share, from: share, stuck: false } : null;
  const reached = from + (1 - from) * SHARE_OF_THE_REST * loading.share;
  return { share: Math.max(share, reached), from, stuck: loading.stuck };
}
