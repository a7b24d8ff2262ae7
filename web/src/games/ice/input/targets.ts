/** The targets of a mode. Both what is drawn and what a tap hits are read from them. */

import type { Hole, Layout, Point } from "../board/layout";
import { type Floe, isOnFloe } from "../board/outlines";
import { type IceScene, type PlacedEvent, placeOf } from "../types";
import { eventsOf, isWasted, type Mode } from "./modes";
import { routeTo } from "./walks";

/** The radius of a hole's target, outline included, in board units. */
export const TARGET_RADIUS = 49;

export interface Target {
  /** What is done at the target. */
  event: PlacedEvent;
  /** For a far walk, the holes stepped on before it. */
  via: Hole[];
  /** The hole, or all holes of the floe. */
  holes: Hole[];
  floe?: Floe;
  middle: Point;
  wasted: boolean;
}

export function targetsOf(scene: IceScene, mode: Mode, layout: Layout, floes: Floe[]): Target[] {
  if (mode === "step") return walkTargets(scene, layout);
  return eventsOf(scene, mode).flatMap((event): Target[] => {
    const common = { event, via: [], wasted: isWasted(scene, event) };
    const hole = layout.holes.get(placeOf(event));
    if (hole) return [{ ...common, holes: [hole], middle: hole }];
    const floe = floes.find(({ letter }) => letter === placeOf(event));
    if (!floe) return [];
    const { holes, middle } = floe;
    return [{ ...common, holes, floe, middle: holes.length > 1 ? middle : holes[0] }];
  });
}

function walkTargets({ position }: IceScene, layout: Layout): Target[] {
  return [...layout.holes.values()].flatMap((hole) => {
    const route = routeTo(hole, position, layout);
    if (!route.length) return [];
    const via = route.slice(0, -1);
    return { event: stepTo(hole), via, holes: [hole], middle: hole, wasted: false };
  });
}

const stepTo = ({ name }: Hole): PlacedEvent => ({ do: "step", hole: name });

/** The events that a tap on a target sends, in order. */
export const movesOf = ({ via, event }: Target) => [...via.map(stepTo), event];

/** The target that is drawn at a point of the board. */
export const targetAt = (point: Point, targets: Target[]) =>
  targets.find(({ floe, middle }) =>
    floe
      ? isOnFloe(point, floe)
      : Math.hypot(point.x - middle.x, point.y - middle.y) <= TARGET_RADIUS,
  );

export const targetOn = (hole: Hole, targets: Target[]) =>
  targets.find(({ holes }) => holes.includes(hole));
