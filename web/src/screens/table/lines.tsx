/** Lines for the caption and the voice, with their pictures. */

import type { Variables } from "../../base/messages";
import { Icon, type IconName } from "../../kit/art/Icon";
import type { CodeKind, Game, Line, Step } from "../../kit/game";
import type { Stage } from "./stage";

export function iconLine(id: string, icon: IconName, variables?: Variables): Line {
  return { id, variables, picture: <Icon name={icon} /> };
}

export const lastRoundLine = () => iconLine("table-last-round", "sunset");

/** The game's message and picture for one of its codes. */
export function codeLine(
  stage: Stage,
  kind: CodeKind,
  code: string,
  variables: Variables = {},
): Line {
  const picture = stage.game.pictures[kind][code]?.(stage.scene.peek(), variables);
  return { id: `${stage.cover.name}-${kind}-${code}`, variables, picture };
}

export const isForGame = ({ event }: Step) => event.do !== "last-round";

/** What is told of a step. The teacher's lessons come here, and the learner's own as prompts. */
export function stepLine(stage: Stage, step: Step): ReturnType<Game["tell"]> {
  if (!isForGame(step)) return null;
  const { own, seat, before, after } = step;
  const lesson = !own && after.turn === seat && after.lesson !== before.lesson && after.lesson;
  const line = lesson ? codeLine(stage, "lesson", lesson) : stage.game.tell(step);
  return line && { seat, ...line };
}
