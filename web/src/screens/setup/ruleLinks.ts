/** Rules in a link: `#/setup/GAME?preset=NAME&rules=JSON`, with either or both. */

import { clearQuery } from "../../base/routes";
import { isObject } from "../../base/storage";
import { checkRules, type GameEntry } from "../../client/api";
import { ApiError, hasCode } from "../../client/errors";
import type { Rules } from "../../kit/game";
import {
  chooseWay,
  isPreset,
  LINK_RULES,
  linkPreset,
  linkRules,
  unchecked,
} from "../../parts/ways";

function readRules(text: string): Rules {
  try {
    const rules: unknown = JSON.parse(text);
    if (isObject(rules)) return rules;
  } catch {
    // Refused below, as JSON of the wrong kind is.
  }
  throw new ApiError("broken-link");
}

/**
 * Choose the rules that a query asks for at once, and store them when the table has checked them.
 * If it refuses, the refusal is thrown and the earlier choice stands. False if it asks for none.
 */
export async function takeRules(game: GameEntry, query: string): Promise<boolean> {
  const fields = new URLSearchParams(query);
  const preset = fields.get("preset") ?? game.default_preset;
  if (!fields.has("preset") && !fields.has("rules")) return false;
  const rules = readRules(fields.get("rules") ?? "{}");
  if (isPreset(game, preset) && !fields.has("rules")) {
    linkPreset.set(game.name, preset);
    chooseWay(game, preset);
    return true;
  }
  const asked = { ...(isPreset(game, preset) && game.presets[preset]), ...rules };
  const isLatest = () => unchecked.value?.rules === asked;
  unchecked.value = { game: game.name, rules: asked, chosen: true };
  try {
    const checked = await checkRules({ game: game.name, preset, rules }, { retry: isLatest });
    if (!isLatest()) return false;
    linkRules.set(game.name, checked.rules);
    if (unchecked.value?.chosen) chooseWay(game, LINK_RULES);
    return true;
  } finally {
    if (isLatest()) unchecked.value = null;
  }
}

export interface LinkOutcome {
  /** The link's query. */
  asked: string;
  /** `unanswered` if the table could not be asked, so that the rules may well be good. */
  status: "taken" | "ignored" | "refused" | "unanswered";
  error?: unknown;
}

/** Take a link's rules. The address keeps them until they are judged, so a reload asks again. */
export async function followLink(game: GameEntry, asked: string): Promise<LinkOutcome> {
  try {
    const taken = await takeRules(game, asked);
    clearQuery(asked);
    return { asked, status: taken ? "taken" : "ignored" };
  } catch (error) {
    if (!hasCode(error, "unreadable", "broken-link")) return { asked, status: "unanswered", error };
    clearQuery(asked);
    return { asked, status: "refused", error };
  }
}
