/** Animals float to a new place, after the aim or out of a pile, instead of jumping to it. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../../../kit";
import { figureBetween } from "../scene/blending";
import type { Snapshot } from "../scene/snapshot";
import { minus } from "../scene/space";

/** In this time they cover about two thirds of the way that is left. */
const LAG_MS = 70;
const ARRIVED_MM = 0.5;

/** The target, with its animals on the way from where they last were. Once there, it draws no more. */
export function useEasing(target: Snapshot, easing: boolean): Snapshot {
  const last = useRef<{ snapshot: Snapshot; time: number | null }>({
    snapshot: target,
    time: null,
  });
  const [, redraw] = useState(0);

  const now = performance.now();
  const share = 1 - Math.exp(-(now - (last.current.time ?? now)) / LAG_MS);
  const { disc, figures: before } = last.current.snapshot;
  const eases = easing && !reducedMotion.value && disc.join() === target.disc.join();
  const figures = target.figures.map((figure) => {
    const from = eases && before.find(({ name }) => name === figure.name);
    const next = from ? figureBetween(from, figure, share) : figure;
    return Math.hypot(...minus(next.at, figure.at)) > ARRIVED_MM ? next : figure;
  });
  const underWay = figures.some((figure, index) => figure !== target.figures[index]);
  const snapshot = underWay ? { ...target, figures } : target;
  last.current = { snapshot, time: underWay ? now : null };

  useLayoutEffect(() => {
    const frame = underWay ? requestAnimationFrame(redraw) : 0;
    return () => cancelAnimationFrame(frame);
  });
  return snapshot;
}
