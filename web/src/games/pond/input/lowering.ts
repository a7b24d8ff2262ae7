/** Steady hands: the animal sinks while the big button is held, and drops from where it then is. */

import { useEffect, useRef, useState } from "preact/hooks";

/** How long the button must be held for a gentle put. */
const LOWERING_MS = 1400;
/** A shorter press is a tap by a player who has not understood yet, and drops nothing. */
const SHORTEST_HOLD_MS = 300;

const heightAfter = (ms: number) => Math.max(0, 1 - ms / LOWERING_MS);

/** The rush of a put after a press of this length, or null if it was only a tap. */
export const rushAfter = (ms: number) => (ms < SHORTEST_HOLD_MS ? null : heightAfter(ms));

export interface Lowering {
  /** From 1, hovering, to 0, touching down. */
  height: number;
  start(): void;
  /** Leaves the animal where it is, and gives the rush. */
  stop(): number | null;
  /** Brings it back up. */
  reset(): void;
}

export function useLowering(onDown: () => void): Lowering {
  const [height, setHeight] = useState(1);
  const press = useRef<{ since: number; frame: number } | null>(null);

  const sink = () => {
    if (!press.current) return;
    const now = heightAfter(performance.now() - press.current.since);
    setHeight(now);
    if (now > 0) press.current.frame = requestAnimationFrame(sink);
    else onDown();
  };
  const stop = () => {
    if (!press.current) return null;
    const { since, frame } = press.current;
    cancelAnimationFrame(frame);
    press.current = null;
    return rushAfter(performance.now() - since);
  };
  useEffect(() => () => void stop(), []);

  return {
    height,
    stop,
    start() {
      press.current = { since: performance.now(), frame: 0 };
      sink();
    },
    reset() {
      stop();
      setHeight(1);
    },
  };
}
