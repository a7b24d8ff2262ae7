/** What a tap on each hole can do: the server's legal events and walks, sorted by hole. */

import type { GameEvent } from "../../shell/game";
import type { ThingName } from "../art/things";
import type { IceScene } from "../types";
import { type Hole, holeName, includes, type Layout } from "./layout";

/** One event, or the steps of a walk. */
export type Choice = [GameEvent, ...GameEvent[]];
export type Choices = Map<string, Choice[]>;

const PICTURES: Record<string, ThingName> = { step: "move", thaw: "drop", freeze: "crystal" };

export const pictureOf = (verb: string) => PICTURES[verb] ?? (verb as ThingName);

/** Whether an event is done at this hole, or on its floe. */
export const isAt = (event: GameEvent, hole: Hole) =>
  event.hole === hole.name || event.floe === hole.floe;

export function choicesByHole({ legal, position }: IceScene, layout: Layout): Choices {
  const choices: Choices = new Map();
  const walks = Object.entries(position.walks);

  const walkTo = (hole: Hole | undefined): GameEvent[] => {
    const heading = hole && walks.find(([, holes]) => includes(holes, hole))?.[0];
    if (!hole || !heading) return [];
    const toward = (forth: string, back: string) =>
      +heading.includes(forth) - +heading.includes(back);
    const from = holeName(hole.column - toward("e", "w"), hole.row - toward("s", "n"));
    return [...walkTo(layout.holes.get(from)), { do: "step", hole: hole.name }];
  };

  for (const hole of layout.holes.values()) {
    const others = legal.filter((event) => event.do !== "step" && isAt(event, hole));
    const all = [walkTo(hole), ...others.map((event) => [event])];
    const some = all.filter((events): events is Choice => events.length > 0);
    if (some.length) choices.set(hole.name, some);
  }
  return choices;
}

/** What a tap on a hole with no choice most likely meant. The server says why it cannot be. */
export function attemptAt(hole: Hole, { position }: IceScene): GameEvent {
  const { pips, action, weather, hacked } = position;
  if (!pips && weather === "drop") return { do: "thaw", floe: hole.floe };
  if (!pips) return { do: "freeze", hole: hole.name };
  const verbs: Record<string, string> = {
    move: "step",
    any: includes(hacked, hole) ? "fish" : "step",
  };
  return { do: verbs[action] ?? action, hole: hole.name };
}

const LESSON_VERBS: Record<string, string[]> = {
  walk: ["step"],
  drop: ["thaw"],
  any: ["fish", "hack", "step"],
};

/** A legal event to point at during a lesson: at a hole not yet emptied, near the middle. */
export function lessonsEvent(lesson: string | null, scene: IceScene, layout: Layout) {
  if (!lesson) return undefined;
  const offCentre = ({ x, y }: Hole) => Math.hypot(x - layout.width / 2, y - layout.height / 2);
  const holes = [...layout.holes.values()]
    .filter((hole) => !includes(scene.position.emptied, hole))
    .sort((a, b) => offCentre(a) - offCentre(b));
  return (LESSON_VERBS[lesson] ?? [lesson]).flatMap((verb) =>
    holes.flatMap((hole) => scene.legal.filter((event) => event.do === verb && isAt(event, hole))),
  )[0];
}
