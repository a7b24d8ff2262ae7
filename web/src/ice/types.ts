import type { BoardProps, Scene, Step } from "../shell/game";
import type { components } from "../shell/schema";

type Position = components["schemas"]["IcePositionView"];
type Shown = components["schemas"]["IceShown"];

export type IceScene = Scene<Position>;
export type IceStep = Step<Position, Shown, never>;
export type IceBoardProps = BoardProps<Position, Shown, never>;

/** The house rules that the page draws. */
export const rulesOf = (scene: IceScene) =>
  scene.rules as {
    board: string[];
    white: string[];
    blue: string[];
    fish_to_end: number;
    big_points: number;
  };

export const fishOf = ({ position }: IceScene, seat: number) =>
  (position.small[seat] ?? 0) + (position.big[seat] ?? 0);
