/** How a figure stands, hops and leans in each phase of its move. */

import { between, type Point } from "../board/layout";
import type { Progress } from "./animate";
import { raised } from "./Breaking";
import { bump, within } from "./easing";

interface Pose {
  ground: Point;
  height: number;
  lean: number;
  /** Above 0 it is squashed, below 0 stretched. */
  squash: number;
}

/** `hole` is where the move is made. */
export function poseOf(stands: Point, progress: Progress | null, hole: Point = stands): Pose {
  const still = { ground: stands, height: 0, lean: 0, squash: 0 };
  const side = hole.x < stands.x ? -1 : 1;
  const t = progress?.t ?? 0;
  switch (progress?.phase) {
    case "land":
      return {
        ...still,
        height: 200 * (1 - within(t, 0, 0.45) ** 2),
        squash: 0.25 * bump(within(t, 0.45, 1)),
      };
    case "hop": {
      const flight = within(t, 0, 0.78);
      const squash = 0.18 * bump(within(t, 0.78, 1)) - 0.1 * bump(flight);
      const ground = between(stands, hole, flight);
      return { ground, height: 48 * bump(flight), lean: side * 10 * bump(flight), squash };
    }
    case "swing":
      return { ...still, lean: side * (10 - 22 * raised(t)), squash: 0.08 - 0.16 * raised(t) };
    case "burst":
      return { ...still, height: 24 * bump(within(t, 0.1, 0.6)) };
    case "cast":
      return { ...still, lean: -side * 14 * bump(within(t, 0, 0.5)) };
    default:
      return still;
  }
}
