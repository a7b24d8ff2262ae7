/** Whether the chosen rules can be played by the chosen players. Only the table knows. */

import { laterMessages } from "../../base/messages";
import { checkRules, type GameEntry } from "../../client/api";
import { hasCode } from "../../client/errors";
import { useLoaded } from "../../client/lazy";
import type { Rules } from "../../kit/game";

/** A refusal of rules in the page's language. Its words are downloaded only now. */
async function explainRefusal(error: unknown, game: GameEntry): Promise<string> {
  const [{ faultText }] = await Promise.all([import("../parent/faults"), laterMessages()]);
  return faultText(error, game.name);
}

/** Why not, or nothing while the table has not refused. Nothing waits for the answer. */
export function useRulesProblem(game: GameEntry, rules: Rules, players: number): string {
  const asked = { game: game.name, rules, players };
  const check = () =>
    checkRules(asked).then(
      () => "",
      (error) => (hasCode(error, "unreadable") ? explainRefusal(error, game) : ""),
    );
  return useLoaded(check, JSON.stringify(asked)).value ?? "";
}
