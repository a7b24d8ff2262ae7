/** Steady hands: the animal sinks while the big button is held, and drops from where it then is. */

import { useEffect, useRef, useState } from "preact/hooks";
import { touchedDown } from "../sounds";
import { heightAfter, rushAfter } from "./rush";

export interface Lowering {
  /** From 1, hovering, to 0, touching down. */
  height: number;
  start(): void;
  /** Leaves the animal where it is, and gives the rush. */
  stop(): number | null;
  /** Brings it back up. */
  reset(): void;
}

export function useLowering(): Lowering {
  const [height, setHeight] = useState(1);
  const press = useRef<{ since: number; frame: number } | null>(null);

  const sink = () => {
    if (!press.current) return;
    const now = heightAfter(performance.now() - press.current.since);
    setHeight(now);
    if (now > 0) press.current.frame = requestAnimationFrame(sink);
    else touchedDown();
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
