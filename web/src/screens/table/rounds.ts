/** What the page makes of a game's rounds: the sun's place, and when to ask for the last one. */
import type { Room } from "../../client/api";
import type { Scene } from "../../kit/game";

type Rounds = Pick<Scene, "round" | "last_round" | "over">;

export const isLastRound = ({ round, last_round, over }: Rounds) => !over && round === last_round;

/** From 0 at sunrise to 1 in the last round. Where no last round is set, it stays noon. */
export function timeOfDay({ round, last_round }: Rounds): number {
  if (last_round === null) return 0.5;
  return round >= last_round ? 1 : (round - 1) / (last_round - 1);
}

/** What to do now about a wish that a round be the last. */
export function wishStatus(
  wished: number,
  now: Rounds & Pick<Room, "can_call_last_round">,
): "wait" | "send" | "needless" {
  if (now.over || (now.last_round !== null && now.last_round <= Math.max(wished, now.round))) {
    return "needless";
  }
  return now.round >= wished && now.can_call_last_round ? "send" : "wait";
}
