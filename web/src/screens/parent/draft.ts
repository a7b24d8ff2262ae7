/** House rules as they are being edited. Every change is stored at once, and shared between tabs. */

import { isObject, isText, storedMap } from "../../base/storage";
import type { GameEntry } from "../../client/api";
import type { Rules } from "../../kit/game";
import {
  chooseWay,
  chosenWay,
  HOUSE_RULES,
  houseRules,
  rulesOnOffer,
  wayWith,
  withDefaults,
} from "../../parts/ways";

interface Draft {
  rules: Rules;
  /** The way that the editing started from, or "" for a file. */
  from: string;
}

const isDraft = (draft: unknown): draft is Draft =>
  isObject(draft) && isObject(draft.rules) && isText(draft.from);

const drafts = storedMap("rule-drafts", isDraft);

function firstDraft(game: GameEntry): Draft {
  const from = houseRules.of(game.name) ? HOUSE_RULES : chosenWay(game);
  return { from, rules: rulesOnOffer(game)[from] ?? {} };
}

/** What the form shows. */
export function draftRules(game: GameEntry): Rules {
  return withDefaults(game, (drafts.of(game.name) ?? firstDraft(game)).rules);
}

export function editDraft(game: GameEntry, changes: Rules): void {
  drafts.update(game.name, ({ from, rules } = firstDraft(game)) => ({
    from,
    rules: { ...rules, ...changes },
  }));
}

export function restartDraft(game: GameEntry, rules: Rules, from = ""): void {
  drafts.set(game.name, { from, rules });
}

/** Whether the form holds rules that are kept nowhere else. */
export const hasChanges = (game: GameEntry) => !wayWith(game, draftRules(game));

/** Whether keeping the form's rules would erase house rules that were not its starting point. */
export function replacesOthers(game: GameEntry): boolean {
  const from = drafts.of(game.name)?.from;
  return Boolean(houseRules.of(game.name)) && hasChanges(game) && from !== HOUSE_RULES;
}

/** Choose the form's rules for the next game. If they are new, they become the house rules. */
export function keepDraft(game: GameEntry, checked: Rules): void {
  const way = wayWith(game, checked);
  if (!way) houseRules.set(game.name, checked);
  chooseWay(game, way ?? HOUSE_RULES);
  drafts.set(game.name, undefined);
}

export function forgetHouseRules(game: GameEntry): void {
  houseRules.set(game.name, undefined);
  drafts.set(game.name, undefined);
}
