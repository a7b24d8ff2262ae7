/** The ways to play a game, which are its presets and the family's own rules, and the chosen one. */

import { signal } from "@preact/signals";
import { isObject, isText, isTexts, storedMap } from "../base/storage";
import type { GameEntry } from "../client/api";
import type { Rules } from "../kit/game";

/** The name of a preset, or of one of the family's own sets of rules. */
const lastWay = storedMap("preset", isText);
export const houseRules = storedMap<Rules>("house-rules", isObject);
/** The rules of the last link that was opened. */
export const linkRules = storedMap<Rules>("link-rules", isObject);
/** The preset of the last link that named nothing else. */
export const linkPreset = storedMap("link-preset", isText);
export const switchesOn = storedMap("switches-on", isTexts);

export const HOUSE_RULES = "house-rules";
export const LINK_RULES = "link-rules";
/** The rules of the file that `splashbox play --rules` was given. */
export const FILE_RULES = "file-rules";

/** A link's rules while the table is checking them. They are chosen already, but not yet stored. */
export const unchecked = signal<{ game: string; rules: Rules; chosen: boolean } | null>(null);
/** Games for which the file's rules were turned down. The next visit offers them first again. */
const passedOver = signal<readonly string[]>([]);

const uncheckedOf = ({ name }: GameEntry) =>
  unchecked.value?.game === name ? unchecked.value : null;

export const isPreset = (game: GameEntry, way: string) => Object.keys(game.presets).includes(way);

/** The message that names a way. Its `.help` explains it. */
export const wayMessage = (game: GameEntry, way: string) =>
  isPreset(game, way) ? `${game.name}-preset-${way}` : `setup-${way}`;

/** Stored rules, with the default for each key that has been added since. */
export function withDefaults(game: GameEntry, rules: Rules): Rules {
  return { ...game.presets[game.default_preset], ...rules };
}

/** Every way's rules by its name, the presets first. */
export function rulesOnOffer(game: GameEntry): Record<string, Rules> {
  const own = Object.entries({
    [HOUSE_RULES]: houseRules.of(game.name),
    [LINK_RULES]: uncheckedOf(game)?.rules ?? linkRules.of(game.name),
    [FILE_RULES]: game.offered,
  }).flatMap(([way, rules]) => (rules ? [[way, withDefaults(game, rules)]] : []));
  return { ...game.presets, ...Object.fromEntries(own) };
}

/** The keys whose values differ in `rules` from those in `base`, with those values. */
export function changesFrom(base: Rules, rules: Rules): Rules {
  const differs = ([key, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(base[key]);
  return Object.fromEntries(Object.entries(rules).filter(differs));
}

/** The first way that has exactly these rules. */
export function wayWith(game: GameEntry, rules: Rules): string | undefined {
  const same = ([, base]: [string, Rules]) => !Object.keys(changesFrom(base, rules)).length;
  return Object.entries(rulesOnOffer(game)).find(same)?.[0];
}

export function chosenWay(game: GameEntry): string {
  if (uncheckedOf(game)?.chosen) return LINK_RULES;
  if (game.offered && !passedOver.value.includes(game.name)) return FILE_RULES;
  const last = lastWay.of(game.name);
  return Object.keys(rulesOnOffer(game)).find((way) => way === last) ?? game.default_preset;
}

export const chosenRules = (game: GameEntry): Rules => rulesOnOffer(game)[chosenWay(game)] ?? {};

export function chooseWay(game: GameEntry, way: string): void {
  const link = uncheckedOf(game);
  if (link) unchecked.value = { ...link, chosen: way === LINK_RULES };
  const others = passedOver.value.filter((name) => name !== game.name);
  passedOver.value = way === FILE_RULES ? others : [...others, game.name];
  if (way !== FILE_RULES) lastWay.set(game.name, way);
}

/** Choose the preset for a first real game, unless a parent's rules or a link's are chosen. */
export function chooseFirstPreset(game: GameEntry): void {
  const way = chosenWay(game);
  if (!isPreset(game, way) || way === linkPreset.of(game.name)) return;
  chooseWay(game, game.tutorial_leads_to);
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
