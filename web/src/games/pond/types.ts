/** What the table tells the page about Wobbly Pond, under the names that this folder uses. */

import type * as kit from "../../kit";
import type { Point } from "./space";

export type Pond = kit.TypesOf<"Pond", Aim>;
export type Position = Pond["position"];
export type Frames = Pond["frames"];
export type PondEvent = Pond["event"];
export type Rules = Pond["rules"];

export type Disc = kit.Schemas["PondDisc"];
export type Piece = kit.Schemas["PondPiece"];
export type PlacedPiece = kit.Schemas["PondPlacedPiece"];
export type Offer = kit.Schemas["PondOffer"];
export type OpenField = kit.Schemas["PondOpenField"];
export type PuzzleGoal = kit.Schemas["PondGoal"];
export type Kind = Piece["kind"];
export type Colour = Disc["colours"][number];
export type ColourFace = kit.Schemas["PondDice"]["colour"];

/** A point of an open field to put the animal in hand on, or a piece to lift. */
export type Aim = (PutAim | { piece: Offer; point?: never }) & {
  /** Whether the scan rests on it. A switch then makes the move, with no need of the button. */
  scanned?: boolean;
};
export type PutAim = { point: Point; field: number; piece?: never };

export type Scene = kit.Scene<Pond>;
export type Step = kit.Step<Pond>;
export type Turn = kit.Turn<Pond>;
export type BoardProps = kit.BoardProps<Pond>;
