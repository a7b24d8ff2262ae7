/** The animal in hand floats after the player's aim instead of jumping to it. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../../shell/settings";
import type { Figure, Moment } from "../scene/moment";
import { figureBetween } from "../scene/motions";

/** In this time it covers about two thirds of the way that is left. */
const LAG_MS = 70;
const ARRIVED_MM = 0.2;

const way = (a: Figure, b: Figure) =>
  Math.hypot(a.at[0] - b.at[0], a.at[1] - b.at[1], a.at[2] - b.at[2]);

/** The moment, with its bubble on the way from where it last was. It stops once it has arrived. */
export function useFollowing(moment: Moment, following: boolean): Moment {
  const target = moment.figures.find(({ bubble }) => bubble);
  const last = useRef<{ figure: Figure; time: number | null } | null>(null);
  const [, redraw] = useState(0);

  const now = performance.now();
  let figure = target;
  if (following && !reducedMotion.value && target && last.current?.figure.name === target.name) {
    const passed = now - (last.current.time ?? now);
    const next = figureBetween(last.current.figure, target, 1 - Math.exp(-passed / LAG_MS));
    if (way(next, target) > ARRIVED_MM) figure = next;
  }
  const underWay = figure !== target;
  last.current = figure ? { figure, time: underWay ? now : null } : null;

  useLayoutEffect(() => {
    const frame = underWay ? requestAnimationFrame(redraw) : 0;
    return () => cancelAnimationFrame(frame);
  });
  if (!underWay) return moment;
  return { ...moment, figures: moment.figures.map((f) => (f === target && figure) || f) };
}
