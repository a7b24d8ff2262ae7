/** The ice's types, all derived from the schema that Python generates. */

import type { BoardProps, Scene, Step, Turn, TypesOf } from "../../kit";

/** A mode that the player or a hint has chosen, and when. */
export interface Choice {
  mode: "start" | "step" | "hack" | "fish" | "weather";
  round: number;
  turn: number | null;
  pips: number;
  /** Whether it stays for the rest of the turn, and not only for the next move. */
  lasting: boolean;
}

export type Ice = TypesOf<"Ice", Choice>;
export type IceTurn = Turn<Ice>;
export type IceScene = Scene<Ice>;
export type IceStep = Step<Ice>;
export type IceBoardProps = BoardProps<Ice>;
export type IcePosition = Ice["position"];
export type IceEvent = Ice["event"];

/** An event that is done at a hole or a floe. */
export type PlacedEvent = Extract<IceEvent, { hole: string } | { floe: string }>;
export type Verb = PlacedEvent["do"];

export const isPlaced = (event: IceEvent): event is PlacedEvent =>
  "hole" in event || "floe" in event;

/** A hole's name, such as "d4", or a floe's letter. */
export const placeOf = (event: PlacedEvent) => ("hole" in event ? event.hole : event.floe);

export const fishOf = ({ position }: IceScene, seat: number) =>
  (position.small[seat] ?? 0) + (position.big[seat] ?? 0);

export const allFishOf = (scene: IceScene) =>
  scene.players.reduce((sum, { seat }) => sum + fishOf(scene, seat), 0);
