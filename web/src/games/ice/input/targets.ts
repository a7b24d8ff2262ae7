/** The targets of a mode. What is drawn, what a tap hits and what is scanned are read from them. */

import { oval, type Point } from "../../../kit";
import { type Floe, isOnFloe } from "../geometry/floes";
import { distance, type Hole, holeAt, includes, type Layout } from "../geometry/layout";
import {
  figureOf,
  type Ice,
  type IceScene,
  type IceTurn,
  isPlaced,
  MODE_OF,
  type Mode,
  type PlacedEvent,
  placeOf,
} from "../types";
import { eventsOf, isWasted } from "./modes";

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

/** What the board offers at one moment. */
export interface Offer {
  scene: IceScene;
  mode: Mode;
  layout: Layout;
  floes: Floe[];
  targets: Target[];
}

/** A refusal of the rules, a tap on the player's own figure, or one just beside a target. */
export type Miss = Ice["refusal"] | "own-figure" | "beside";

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

function walkTargets({ position: { walks } }: IceScene, layout: Layout): Target[] {
  const before = ({ name }: Hole): Hole[] => {
    const previous = layout.holes.get(walks[name] ?? "");
    return previous && previous.name in walks ? [...before(previous), previous] : [];
  };
  return Object.keys(walks)
    .flatMap((name) => layout.holes.get(name) ?? [])
    .map((hole) => ({
      event: stepTo(hole),
      via: before(hole),
      holes: [hole],
      middle: hole,
      wasted: false,
    }));
}

const stepTo = ({ name }: Hole): PlacedEvent => ({ do: "step", hole: name });

/** The events that choosing a target sends, in order. */
export const movesOf = ({ via, event }: Target) => [...via.map(stepTo), event];

export const outlineOf = ({ floe, middle }: Target) =>
  floe?.outline ?? oval(middle.x, middle.y, TARGET_RADIUS);

/** The target that is drawn at a point of the board. */
export const targetAt = (point: Point, targets: Target[]) =>
  targets.find(({ floe, middle }) =>
    floe ? isOnFloe(point, floe) : distance(point, middle) <= TARGET_RADIUS,
  );

export const targetOn = (hole: Hole, targets: Target[]) =>
  targets.find(({ holes }) => holes.includes(hole));

/** What a tap on the board comes to: a target, or why it makes no move. */
export function tapAt(point: Point, { scene, mode, layout, targets }: Offer): Target | Miss {
  const target = targetAt(point, targets);
  if (target) return target;
  const hole = holeAt(point, layout);
  if (!hole || targetOn(hole, targets)) return "beside";
  const code = scene.position.why_not.find(
    ({ verb, holes }) => MODE_OF[verb] === mode && includes(holes, hole),
  )?.code;
  return code === "hole-taken" && hole.name === figureOf(scene) ? "own-figure" : (code ?? "beside");
}

/** The target that the hand points at: the hint's, or in a lesson a useful one near the middle. */
export function advisedTarget(
  { hint, lesson }: Pick<IceTurn, "hint" | "lesson">,
  { layout, targets }: Offer,
): Target | undefined {
  if (hint) return targets.find(({ event }) => isPlaced(hint) && placeOf(event) === placeOf(hint));
  if (!lesson || lesson === "end") return undefined;
  const centre = { x: layout.width / 2, y: layout.height / 2 };
  // The first walk takes two steps, to show that a tap can go far.
  return targets
    .filter(({ via, wasted }) => (lesson === "walk" ? via.length === 1 : !wasted))
    .sort((a, b) => distance(a.middle, centre) - distance(b.middle, centre))[0];
}
