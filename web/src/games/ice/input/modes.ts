/** Which mode the board is in, and how long a chosen one lasts. */

import { includes, indexOf } from "../geometry/layout";
import {
  type Aim,
  type IceEvent,
  type IceScene,
  type IceStep,
  isPlaced,
  MODE_OF,
  type Mode,
  type PlacedEvent,
  type Tool,
} from "../types";

/** The most useful first. A puzzle with flags has no pips to spare for the rod. */
const toolsByUse = ({ puzzle }: IceScene): Tool[] =>
  puzzle?.goal.floes ? ["hack", "step", "fish"] : ["fish", "hack", "step"];

/** The legal events of a mode. */
export const eventsOf = (scene: IceScene, mode: Mode): PlacedEvent[] =>
  scene.legal.filter(isPlaced).filter((event) => MODE_OF[event.do] === mode);

export const isOffered = (scene: IceScene, mode: Mode) => eventsOf(scene, mode).length > 0;

/** Whether the event fishes in a hole that is already empty. */
export const isWasted = ({ position, rules }: IceScene, event: PlacedEvent) =>
  event.do === "fish" && includes(position.emptied, { index: indexOf(event.hole, rules.board) });

export const isUseful = (scene: IceScene, mode: Mode) =>
  eventsOf(scene, mode).some((event) => !isWasted(scene, event));

/** The most useful tool, or else any that can be used. */
export const bestTool = (scene: IceScene): Tool | undefined =>
  toolsByUse(scene).find((tool) => isUseful(scene, tool)) ??
  toolsByUse(scene).find((tool) => isOffered(scene, tool));

/** The chosen mode, or else the most useful tool. The weather is last, or first in a puzzle. */
export function modeOf(scene: IceScene, aim: Aim | null = null): Mode {
  if (aim && (scene.awaits === "catch" || isOffered(scene, aim.mode))) return aim.mode;
  const modes: Mode[] = [scene.puzzle ? "weather" : "start", ...toolsByUse(scene), "weather"];
  return modes.find((mode) => isUseful(scene, mode)) ?? "fish";
}

/** A hint opens the mode of its move, for that move only. */
export const aimOf = (hint: IceEvent): Aim | null =>
  isPlaced(hint) ? { mode: MODE_OF[hint.do], lasting: false } : null;

/** The player's own choice stays for as long as it is useful in this turn. */
export function aimAfter(aim: Aim, { after }: IceStep): Aim | null {
  return aim.lasting && (after.awaits === "catch" || isUseful(after, aim.mode)) ? aim : null;
}
