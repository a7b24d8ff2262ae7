/** The board offers one thing at a time: the start, one tool, or the weather. That is its mode. */

import { includes, indexOf } from "../board/layout";
import { type Choice, type IceScene, isPlaced, type PlacedEvent, type Verb } from "../types";

export type { Choice };

export const TOOLS = ["step", "hack", "fish"] as const;
export type Tool = (typeof TOOLS)[number];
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

/** The most useful first. */
const TOOLS_BY_USE = ["fish", "hack", "step"] as const;

export function choiceOf(scene: IceScene, mode: Mode, lasting = true): Choice {
  return { mode, round: scene.round, turn: scene.turn, pips: scene.position.pips, lasting };
}

/** The legal events of a mode. */
export const eventsOf = (scene: IceScene, mode: Mode): PlacedEvent[] =>
  scene.legal.filter(isPlaced).filter((event) => MODE_OF[event.do] === mode);

export const isOffered = (scene: IceScene, mode: Mode) => eventsOf(scene, mode).length > 0;

/** Whether it is to fish in an emptied hole, which is legal but catches nothing. */
export const isWasted = ({ position, rules }: IceScene, event: PlacedEvent) =>
  event.do === "fish" && includes(position.emptied, { index: indexOf(event.hole, rules.board) });

export const isUseful = (scene: IceScene, mode: Mode) =>
  eventsOf(scene, mode).some((event) => !isWasted(scene, event));

/** The most useful tool, or else any that can be used. */
export const bestTool = (scene: IceScene): Tool | undefined =>
  TOOLS_BY_USE.find((tool) => isUseful(scene, tool)) ??
  TOOLS_BY_USE.find((tool) => isOffered(scene, tool));

function stillHolds(choice: Choice, scene: IceScene): boolean {
  if (choice.round !== scene.round || choice.turn !== scene.turn) return false;
  if (choice.pips === scene.position.pips) return isOffered(scene, choice.mode);
  return choice.lasting && isUseful(scene, choice.mode);
}

/** The chosen mode while that holds, or else the most useful tool, with the weather last. */
export function modeOf(scene: IceScene, choice: Choice | null = null): Mode {
  if (choice && stillHolds(choice, scene)) return choice.mode;
  const modes = ["start", ...TOOLS_BY_USE, "weather"] as const;
  return modes.find((mode) => isUseful(scene, mode)) ?? "fish";
}
