/** Which rules the next game is played by. */
import { signal } from "@preact/signals";
import type { GameEntry } from "../api";
import type { Rules } from "../game";
import { HOUSE_RULES, houseRules, lastPreset } from "./plan";

/** The rules of the file that `splashbox play --rules` was given. */
export const FILE_RULES = "file-rules";

/** Games whose file rules were passed over. Not stored: the next start with a file plays it. */
const passedOver = signal<readonly string[]>([]);

/** The presets, and then the family's own rules, each by its name. */
export function rulesOnOffer(game: GameEntry): Record<string, Rules> {
  const own = houseRules.of(game.name);
  return {
    ...game.presets,
    ...(own && { [HOUSE_RULES]: own }),
    ...(game.offered && { [FILE_RULES]: game.offered }),
  };
}

export function chosenWay(game: GameEntry): string {
  if (game.offered && !passedOver.value.includes(game.name)) return FILE_RULES;
  const last = lastPreset.of(game.name);
  return Object.keys(rulesOnOffer(game)).find((way) => way === last) ?? "classic";
}

export const chosenRules = (game: GameEntry): Rules => rulesOnOffer(game)[chosenWay(game)] ?? {};

export function chooseWay(game: GameEntry, way: string): void {
  const others = passedOver.value.filter((name) => name !== game.name);
  passedOver.value = way === FILE_RULES ? others : [...others, game.name];
  if (way !== FILE_RULES) lastPreset.set(game.name, way);
}
