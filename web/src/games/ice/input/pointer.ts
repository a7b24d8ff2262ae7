/** Where the pointing hand is: on the advised move, or on the control that leads to it. */

import { layOut } from "../board/layout";
import {
  type Ice,
  type IceEvent,
  type IceScene,
  isPlaced,
  type PlacedEvent,
  placeOf,
} from "../types";
import { eventsOf, isUseful, isWasted, MODE_OF, type Mode, modeOf, type Tool } from "./modes";

export type Pointed =
  | { at: "board"; event: PlacedEvent }
  | { at: "tool"; tool: Tool }
  | { at: "die"; die: "white" | "blue" }
  | { at: "end" };

export interface Advice {
  scene: IceScene;
  hint: IceEvent | null;
  lesson: Ice["lesson"] | null;
}

/** The useful event of a mode that is nearest the middle of the sea. */
function centralEvent(scene: IceScene, mode: Mode): PlacedEvent | undefined {
  const { holes, width, height } = layOut(scene.rules.board, 1);
  const useful = eventsOf(scene, mode).filter((event) => !isWasted(scene, event));
  return [...holes.values()]
    .map((hole) => ({ hole, distance: Math.hypot(hole.x - width / 2, hole.y - height / 2) }))
    .sort((a, b) => a.distance - b.distance)
    .flatMap(({ hole }) =>
      useful.filter((event) => [hole.name, hole.floe].includes(placeOf(event))),
    )[0];
}

/** The hint, or in a lesson a move to try, or the end of a turn with nothing useful left. */
function advisedEvent({ scene, hint, lesson }: Advice): IceEvent | undefined {
  if (hint) return hint;
  const mode = modeOf(scene);
  if (lesson === "end" || !isUseful(scene, mode)) return scene.legal.find((e) => e.do === "end");
  return lesson ? centralEvent(scene, mode) : undefined;
}

/** `mode` is the one that the board is in. */
export function pointedAt(advice: Advice, mode: Mode): Pointed | null {
  const event = advisedEvent(advice);
  if (!event) return null;
  if (!isPlaced(event)) return { at: "end" };
  const wanted = MODE_OF[event.do];
  if (wanted === mode || wanted === "start") return { at: "board", event };
  if (wanted === "weather") return { at: "die", die: "blue" };
  return mode === "weather" ? { at: "die", die: "white" } : { at: "tool", tool: wanted };
}
