/** What a tap on the board comes to: a target, or the reason why it makes no move. */

import { type Hole, holeAt, includes, type Layout, type Point } from "../board/layout";
import type { Ice, IceScene } from "../types";
import { MODE_OF, type Mode } from "./modes";
import { type Target, targetAt, targetOn } from "./targets";

/** A refusal of the rules, a tap on the player's own figure, or one just beside a target. */
export type Miss = Ice["refusal"] | "own-figure" | "beside";

export interface Offer {
  scene: IceScene;
  mode: Mode;
  layout: Layout;
  targets: Target[];
}

export function tapAt(point: Point, { scene, mode, layout, targets }: Offer): Target | Miss {
  const hole = holeAt(point, layout);
  const missed = () => (!hole || targetOn(hole, targets) ? "beside" : whyNot(hole, scene, mode));
  return targetAt(point, targets) ?? missed();
}

function whyNot(hole: Hole, { position, turn }: IceScene, mode: Mode): Miss {
  const code = position.why_not.find(
    ({ verb, holes }) => MODE_OF[verb] === mode && includes(holes, hole),
  )?.code;
  const own = position.figures[turn ?? -1] === hole.name;
  return code === "hole-taken" && own ? "own-figure" : (code ?? "beside");
}
