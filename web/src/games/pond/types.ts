/** What the table tells the page about Wobbly Pond, under the names that this folder uses. */

import type { components } from "../../base/schema";
import type * as shell from "../../kit/game";

type Schemas = components["schemas"];

export type Pond = shell.TypesOf<"Pond">;
export type Position = Pond["position"];
export type Frames = Pond["frames"];
export type PondEvent = Pond["event"];
export type Rules = Pond["rules"];
export type RefusalCode = Pond["refusal"];

export type Disc = Schemas["PondDisc"];
export type Piece = Schemas["PondPiece"];
export type PlacedPiece = Schemas["PondStanding"];
export type Kind = Piece["kind"];
export type Colour = Disc["colours"][number];
export type ColourFace = Schemas["PondDice"]["colour"];

export type Scene = shell.Scene<Pond>;
export type Step = shell.Step<Pond>;
export type BoardProps = shell.BoardProps<Pond>;
