/** Whether the chosen rules can be played by the chosen players. Only the table knows. */
import { checkRules, type GameEntry } from "../api";
import { hasCode } from "../connection/errors";
import type { Rules } from "../game";
import { laterMessages } from "../languages/messages";
import { useLoaded } from "../lazy";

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
