/** What a game draws of its trail of puzzles. The trail's screen shows one stage at a time. */
import type { ComponentType } from "preact";
import type { Point } from "./hands/touches";

export interface LandProps {
  width: number;
  height: number;
  /** From 1. */
  stage: number;
  /** The pixels of a point in the unit square. */
  place(point: Point): Point;
}

export interface TrailScenery {
  /** What the path leads over or round. It fills an SVG that is measured in pixels. */
  Land: ComponentType<LandProps>;
  /** The path in the unit square, for a `share` from 0 to 1. An upright screen swaps x and y. */
  path(share: number, stage: number): Point;
  /** The colour of the stones along the path, one for each puzzle. */
  stone: string;
  /** A square picture of each stage's idea. Its message is `GAME-idea-CODE`, with a `.help`. */
  ideas: Partial<Record<string, ComponentType>>;
}
