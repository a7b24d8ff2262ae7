/**
 * The rules in the editor. Changing a preset makes a new rule set, and each change is saved to its
 * set at once. The browser keeps the draft, so that rules which the table refuses are not lost.
 */

import { t } from "../../base/messages";
import { isObject, isText, storedMap } from "../../base/storage";
import type { GameEntry } from "../../client/api";
import { editHousehold } from "../../client/household";
import { randomKey } from "../../client/keys";
import type { Rules } from "../../kit/game";
import {
  chosenWay,
  completed,
  FILE_RULES,
  freeName,
  isPreset,
  ruleSetOf,
  rulesOnOffer,
  wayName,
} from "../../parts/ways";

interface Draft {
  /** The way that is shown. Earlier releases kept here the way that the editing started from. */
  from: string;
  /** The rules and the name, for as long as the table has not taken them. */
  rules?: Rules;
  name?: string;
}

const isDraft = (draft: unknown): draft is Draft =>
  isObject(draft) && isText(draft.from) && (!draft.rules || isObject(draft.rules));

const drafts = storedMap("rule-drafts", isDraft);

/** What the form shows. `way` is missing for changes that no rule set holds yet. */
export function shownRules(game: GameEntry): { way?: string; name: string; rules: Rules } {
  const { from, rules, name } = drafts.of(game.name) ?? { from: "" };
  const set = ruleSetOf(game, from);
  if (rules) {
    const called = name ?? set?.name ?? freeName(game, t("setup-house-rules"));
    return { way: set?.id, name: called, rules: completed(game, rules) };
  }
  const isOffered = isPreset(game, from) || (from === FILE_RULES && game.offered);
  const way = set?.id ?? (isOffered ? from : chosenWay(game));
  return {
    way,
    name: ruleSetOf(game, way)?.name ?? wayName(game, way),
    rules: rulesOnOffer(game)[way] ?? {},
  };
}

/** Whether the form holds changes that the table has not taken. */
export const hasUnsavedChanges = (game: GameEntry) => Boolean(drafts.of(game.name)?.rules);

export function showWay(game: GameEntry, way: string): void {
  drafts.set(game.name, { from: way });
}

async function save(game: GameEntry, id: string, name: string, rules: Rules): Promise<string> {
  const draft = { from: id, name, rules };
  drafts.set(game.name, draft);
  await editHousehold({ rule_sets: [{ id, game: game.name, name, rules }] });
  if (JSON.stringify(drafts.of(game.name)) === JSON.stringify(draft)) showWay(game, id);
  return id;
}

/** Keep rules as a new set, and show it. */
export function addRuleSet(game: GameEntry, name: string, rules: Rules): Promise<string> {
  return save(game, randomKey(), freeName(game, name), rules);
}

/** Change what the form shows, and give the id of the rule set that then holds it. */
export function editShown(game: GameEntry, changes: Rules, name?: string): Promise<string> {
  const shown = shownRules(game);
  const rules = { ...shown.rules, ...changes };
  const set = ruleSetOf(game, shown.way ?? "");
  if (set) return save(game, set.id, name ?? shown.name, rules);
  const newName = shown.way ? t("setup-house-rules") : shown.name;
  return addRuleSet(game, name ?? newName, rules);
}

export async function removeRuleSet(game: GameEntry, id: string): Promise<void> {
  await editHousehold({ rule_sets: [{ id, removed: true }] });
  drafts.set(game.name, undefined);
}
