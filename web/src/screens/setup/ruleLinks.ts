/** Rules in a link: `#/setup/GAME?name=TEXT&preset=NAME&rules=JSON`. Each part may be left out. */

import { t } from "../../base/messages";
import { isObject } from "../../base/storage";
import type { GameEntry } from "../../client/api";
import { ApiError } from "../../client/errors";
import { editHousehold } from "../../client/household";
import { randomKey } from "../../client/keys";
import type { Rules } from "../../kit/game";
import {
  chooseWay,
  chosenWay,
  completed,
  freeName,
  isPreset,
  lastWay,
  ruleSetOf,
  waysWith,
} from "../../parts/ways";

const FIELDS = ["name", "preset", "rules"];

/** The table's own limit. The page keeps a link's rules before the table has seen them. */
const DEEPEST = 20;

function nestsTooDeeply(value: unknown, levels = DEEPEST): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((item) => nestsTooDeeply(item, levels - 1));
}

function readRules(text: string): Rules {
  try {
    const rules: unknown = JSON.parse(text);
    if (isObject(rules)) return rules;
  } catch {
    // Refused below, as JSON of the wrong kind is.
  }
  throw new ApiError("broken-link");
}

/** Whether a query ends within a field's name, as in `preset=quick&rul`, or before any rules. */
function isCutOff(query: string, fields: URLSearchParams): boolean {
  const last = query.slice(query.lastIndexOf("&") + 1);
  const hasRules = fields.has("preset") || fields.has("rules");
  return FIELDS.some((field) => field.startsWith(last)) || (fields.has("name") && !hasRules);
}

/**
 * Choose the rules that a query asks for, and keep them as a rule set of the household. If the table
 * refuses them, that is thrown and the earlier choice returns.
 */
export async function takeRules(game: GameEntry, query: string): Promise<void> {
  const fields = new URLSearchParams(query);
  if (isCutOff(query, fields)) throw new ApiError("broken-link");
  if (!fields.has("preset") && !fields.has("rules")) return;
  const preset = fields.get("preset") ?? game.default_preset;
  const name = fields.get("name")?.trim();
  if (isPreset(game, preset) && !fields.has("rules") && !name) return chooseWay(game, preset);
  const rules = readRules(fields.get("rules") ?? "{}");
  if (nestsTooDeeply(rules)) {
    throw new ApiError("unreadable", "", { fault: "too-deep", limit: DEEPEST });
  }
  const same = isPreset(game, preset) ? waysWith(game, completed(game, rules, preset)) : [];
  const kept = same
    .map((way) => ruleSetOf(game, way))
    .find((set) => set && (!name || set.name.startsWith(name)));
  if (kept) return chooseWay(game, kept.id);

  const [id, earlier] = [randomKey(), chosenWay(game)];
  const set = {
    id,
    game: game.name,
    name: freeName(game, name || t("setup-link-rules")),
    preset,
    rules,
  };
  const saving = editHousehold({ rule_sets: [set] });
  chooseWay(game, id);
  await saving.catch((error) => {
    if (lastWay.of(game.name) === id) chooseWay(game, earlier);
    throw error;
  });
}
