/** What the table says to house rules that are being edited. */
import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/messages";
import { ApiError, type Catalogue, checkRules, type GameEntry } from "../../client/api";
import { hasCode } from "../../client/errors";
import type { Rules } from "../../kit/game";
import { faultText } from "./faults";

const TYPING_PAUSE_MS = 250;

interface Verdict {
  /** The codes of what is allowed, but probably not meant. */
  warnings: string[];
  /** The refusal, if not even the fewest players can play by these rules. */
  error?: unknown;
  /** The most who can, if that is not a full table, and why no more. */
  limit?: { players: number; error: unknown };
}

async function judge(game: string, rules: Rules, catalogue: Catalogue): Promise<Verdict> {
  const verdict: Verdict = { warnings: [] };
  for (let players = catalogue.fewest_players; players <= catalogue.most_players; players++) {
    try {
      const { warnings } = await checkRules({ game, rules, players });
      verdict.warnings = [...new Set([...verdict.warnings, ...Object.keys(warnings)])];
    } catch (error) {
      const tooMany = players > catalogue.fewest_players && hasCode(error, "unreadable");
      return { ...verdict, ...(tooMany ? { limit: { players: players - 1, error } } : { error }) };
    }
  }
  return verdict;
}

/** The last verdict stands until the next one comes, so that nothing flickers. */
export function useVerdict(game: string, rules: Rules, catalogue: Catalogue): Verdict {
  const [verdict, setVerdict] = useState<Verdict>({ warnings: [] });
  useEffect(() => {
    let current = true;
    const timer = setTimeout(async () => {
      const next = await judge(game, rules, catalogue);
      if (current) setVerdict(next);
    }, TYPING_PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [game, JSON.stringify(rules)]);
  return verdict;
}

export function blamedRule(game: GameEntry, error: unknown) {
  return game.rules.find(({ key }) => error instanceof ApiError && key === error.details.key);
}

/** A refusal, by the rule's name in the form. Text in a number's field is answered with its range. */
export function ruleProblem(game: GameEntry, error: unknown): string {
  const blamed = blamedRule(game, error);
  const fault = error instanceof ApiError && error.details.fault;
  if (!blamed || (fault !== "not-whole" && fault !== "not-number")) {
    return faultText(error, game.name);
  }
  const rule = t(`${game.name}-rule-${blamed.key}`);
  return t("parent-rule-out-of-range", { rule, low: blamed.low ?? 0, high: blamed.high ?? 0 });
}
