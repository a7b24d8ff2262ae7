/** The ice's types, which follow the schema that Python generates, and ways to read them. */

import type { BoardProps, Scene, Step, Turn, TypesOf } from "../../kit";

interface Puzzle {
  /** It has one of these keys. */
  goal: { stand?: string[]; fish?: number; floes?: string[] };
  /** How many holes, fish or floes the goal has, and how many of them are met. */
  progress: { parts: number; met: number };
}

export type Ice = TypesOf<"Ice", Aim, Puzzle>;
export type IceTurn = Turn<Ice>;
export type IceScene = Scene<Ice>;
export type IceStep = Step<Ice>;
export type IceBoardProps = BoardProps<Ice>;
export type IcePosition = Ice["position"];
export type IceEvent = Ice["event"];

/** An event that is done at a hole or a floe. */
export type PlacedEvent = Extract<IceEvent, { hole: string } | { floe: string }>;
export type Verb = PlacedEvent["do"];

export const TOOLS = ["step", "hack", "fish"] as const;
export type Tool = (typeof TOOLS)[number];

/** The board offers one thing at a time: the start, one tool, or the weather. */
export type Mode = Tool | "start" | "weather";

export const MODE_OF: Record<Verb, Mode> = {
  start: "start",
  step: "step",
  hack: "hack",
  fish: "fish",
  thaw: "weather",
  refreeze: "weather",
  freeze: "weather",
  reopen: "weather",
};

/** A mode that the player or a hint has chosen. */
export interface Aim {
  mode: Mode;
  /** Whether it stays for the rest of the turn, and not only for the next move. */
  lasting: boolean;
}

export const isPlaced = (event: IceEvent): event is PlacedEvent =>
  "hole" in event || "floe" in event;

/** A hole's name, such as "d4", or a floe's letter. */
export const placeOf = (event: PlacedEvent) => ("hole" in event ? event.hole : event.floe);

/** The hole of the figure whose turn it is. */
export const figureOf = ({ position, turn }: IceScene) => position.figures[turn ?? -1];

export const fishOf = ({ position }: IceScene, seat: number) =>
  (position.small[seat] ?? 0) + (position.big[seat] ?? 0);

export const allFishOf = (scene: IceScene) =>
  scene.players.reduce((sum, { seat }) => sum + fishOf(scene, seat), 0);
