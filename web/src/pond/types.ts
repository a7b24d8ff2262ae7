/** What the server tells the page about Wobbly Pond, under the names that this folder uses. */

import type * as shell from "../shell/game";
import type { components } from "../shell/schema";

type Schemas = components["schemas"];

export type Position = Schemas["PondPositionView"];
export type Shown = Schemas["PondShown"];
export type Frames = Schemas["PondFrames"];
export type Disc = Schemas["PondDisc"];
export type Piece = Schemas["PondPiece"];
export type Standing = Schemas["PondStanding"];
export type Kind = Piece["kind"];

export type Scene = shell.Scene<Position>;
export type Step = shell.Step<Position, Shown, Frames>;
export type BoardProps = shell.BoardProps<Position, Shown, Frames>;
