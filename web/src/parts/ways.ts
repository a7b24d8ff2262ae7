/** The ways to play a game, which are its presets and the family's rule sets, and the chosen one. */

import { signal } from "@preact/signals";
import { t } from "../base/messages";
import { isText, storedMap } from "../base/storage";
import type { GameEntry } from "../client/api";
import { currentId, type RuleSet, ruleSets } from "../client/household";
import { typedName } from "../kit/art/looks";
import type { Rules } from "../kit/game";

/** The name of a preset, or the id of a rule set. */
export const lastWay = storedMap("preset", isText);

/** The rules of the file that `splashbox play --rules` was given. */
export const FILE_RULES = "file-rules";
/** Games for which the file's rules were turned down. The next visit offers them first again. */
const passedOver = signal<readonly string[]>([]);

export const isPreset = (game: GameEntry, way: string) => Object.keys(game.presets).includes(way);

const ruleSetsOf = (game: GameEntry) => ruleSets.value.filter((set) => set.game === game.name);

export const ruleSetOf = (game: GameEntry, way: string): RuleSet | undefined =>
  ruleSetsOf(game).find(({ id }) => id === currentId(way));

export function wayName(game: GameEntry, way: string): string {
  if (isPreset(game, way)) return t(`${game.name}-preset-${way}`);
  if (way === FILE_RULES) return game.offered_name || t("setup-file-rules");
  return ruleSetOf(game, way)?.name || t("setup-house-rules");
}

/** The same for set-up, where it is also spoken. A family's own rules may be named for a child. */
export function spokenWayName(game: GameEntry, way: string): string {
  const name = wayName(game, way);
  return isPreset(game, way) ? name : typedName(name, "setup-house-rules");
}

/** A sentence that says what a way is. */
export function wayHelp(game: GameEntry, way: string): string {
  if (isPreset(game, way)) return t(`${game.name}-preset-${way}.help`);
  return t(way === FILE_RULES ? "setup-file-rules.help" : "setup-house-rules.help");
}

/** This name, or if a rule set has it already, the name with the first free number. */
export function freeName(game: GameEntry, name: string): string {
  const taken = ruleSetsOf(game).map((set) => set.name);
  for (let number = 1; ; number++) {
    const numbered = number > 1 ? `${name} ${number}` : name;
    if (!taken.includes(numbered)) return numbered;
  }
}

/** Some rules, with a preset's value for each key that they lack. */
export function completed(game: GameEntry, rules: Rules, preset?: string | null): Rules {
  return {
    ...game.presets[preset && isPreset(game, preset) ? preset : game.default_preset],
    ...rules,
  };
}

/** Every way's rules by its name or id, the presets first. */
export function rulesOnOffer(game: GameEntry): Record<string, Rules> {
  const sets = ruleSetsOf(game).map((set) => [set.id, completed(game, set.rules, set.preset)]);
  const file = game.offered ? { [FILE_RULES]: game.offered } : {};
  return { ...game.presets, ...file, ...Object.fromEntries(sets) };
}

/** The keys whose values differ in `rules` from those in `base`, with those values. */
function changesFrom(base: Rules, rules: Rules): Rules {
  const differs = ([key, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(base[key]);
  return Object.fromEntries(Object.entries(rules).filter(differs));
}

/** The ways that have exactly these rules. */
export function waysWith(game: GameEntry, rules: Rules): string[] {
  const same = ([, base]: [string, Rules]) => !Object.keys(changesFrom(base, rules)).length;
  return Object.entries(rulesOnOffer(game))
    .filter(same)
    .map(([way]) => way);
}

/** Until somebody chooses, it is the preset for the youngest. */
export function chosenWay(game: GameEntry): string {
  if (game.offered && !passedOver.value.includes(game.name)) return FILE_RULES;
  const last = lastWay.of(game.name) ?? "";
  return isPreset(game, last) ? last : (ruleSetOf(game, last)?.id ?? game.tutorial_leads_to);
}

export const chosenRules = (game: GameEntry): Rules => rulesOnOffer(game)[chosenWay(game)] ?? {};

export function chooseWay(game: GameEntry, way: string): void {
  const others = passedOver.value.filter((name) => name !== game.name);
  passedOver.value = way === FILE_RULES ? others : [...others, game.name];
  if (way !== FILE_RULES) lastWay.set(game.name, way);
}

/** The shortest query of a link to these rules. A short link makes a QR code that scans easily. */
export function queryFor(game: GameEntry, rules: Rules): string {
  const queries = Object.entries(game.presets).map(([preset, base]) => {
    const changes = JSON.stringify(changesFrom(base, rules));
    return `preset=${preset}${changes === "{}" ? "" : `&rules=${encodeURIComponent(changes)}`}`;
  });
  return queries.reduce((best, other) => (other.length < best.length ? other : best));
}

/** The presets that set-up has room for. With more, the last place is a button for the rest. */
const PLACES = 7;

/** The ways that set-up shows at first: the chosen one, and those that the game features. */
export function shownWays(game: GameEntry, chosen: string): string[] {
  const all = Object.keys(rulesOnOffer(game));
  const presets = Object.keys(game.presets);
  if (presets.length <= PLACES) return all;
  const wanted = new Set([chosen, ...game.featured_presets, ...presets]);
  const shown = [...wanted].filter((way) => presets.includes(way)).slice(0, PLACES - 1);
  return all.filter((way) => shown.includes(way) || !presets.includes(way));
}
