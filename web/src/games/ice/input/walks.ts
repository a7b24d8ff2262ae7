/** The routes to the holes that a figure can walk to. */

import { type Hole, holeName, includes, type Layout } from "../board/layout";
import type { IcePosition } from "../types";

/** The holes stepped on, up to and including `goal`. Empty if no walk leads there. */
export function routeTo(goal: Hole | undefined, position: IcePosition, layout: Layout): Hole[] {
  // `walks` gives, for each compass heading, the holes that a shortest walk enters that way.
  const heading = goal && Object.entries(position.walks).find(([, to]) => includes(to, goal))?.[0];
  if (!goal || !heading) return [];
  const toward = (forth: string, back: string) =>
    +heading.includes(forth) - +heading.includes(back);
  const previous = holeName(goal.column - toward("e", "w"), goal.row - toward("s", "n"));
  return [...routeTo(layout.holes.get(previous), position, layout), goal];
}
