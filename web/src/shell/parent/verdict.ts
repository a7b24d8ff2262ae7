/** What the server says to house rules that are being edited. */
import { useEffect, useState } from "preact/hooks";
import { ApiError, checkRules, errorText, type GameEntry } from "../api";
import type { Rules } from "../game";
import { t } from "../languages/messages";

const TYPING_PAUSE_MS = 250;

interface Verdict {
  rules: Rules;
  /** The codes of what is allowed, but probably not meant. */
  warnings: string[];
  error?: unknown;
}

/** The last verdict stands until the next one comes, so that nothing flickers. */
export function useVerdict(game: string, rules: Rules): Verdict {
  const [verdict, setVerdict] = useState<Verdict>({ rules, warnings: [] });
  useEffect(() => {
    let current = true;
    const timer = setTimeout(async () => {
      const next = await checkRules({ game, rules }).then(
        ({ warnings }) => ({ rules, warnings: Object.keys(warnings) }),
        (error) => ({ rules, warnings: [], error }),
      );
      if (current) setVerdict(next);
    }, TYPING_PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [game, rules]);
  return verdict;
}

export function blamedRule(game: GameEntry, error: unknown) {
  return game.rules.find(({ key }) => error instanceof ApiError && key === error.details.key);
}

/** A refusal, by the rule's name in the form. One of a number is told in the page's language. */
export function ruleProblem(game: GameEntry, rules: Rules, error: unknown): string {
  const blamed = blamedRule(game, error);
  if (!blamed) return errorText(error);
  const { key, low, high } = blamed;
  const rule = t(`${game.name}-rule-${key}`);
  const value = rules[key];
  if (low !== null && high !== null && (typeof value !== "number" || value < low || value > high)) {
    return t("parent-rule-out-of-range", { rule, low, high });
  }
  return t("parent-rule-refused", { rule, cause: (error as ApiError).message });
}
