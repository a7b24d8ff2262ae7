/** Moves the players and rules that earlier releases kept in the browser into the household. */

import { t } from "../base/messages";
import { isCount, isObject, isText, isTexts, recall, remember } from "../base/storage";
import type { Catalogue, GameEntry, Shapes } from "../client/api";
import { editHousehold } from "../client/household";
import { randomKey } from "../client/keys";
import { FIRST_PLAYERS, type Place, robot, setPlaces } from "./lineUp";
import { lastWay } from "./ways";

interface EarlierPlayer {
  name: string;
  colour: string;
  picture: string;
  bot?: string | null;
  remote?: boolean;
  help?: Record<string, number>;
}

const isPlayer = (player: unknown) =>
  isObject(player) && [player.name, player.colour, player.picture].every(isText);
const isPlayers = (players: unknown): players is EarlierPlayer[] =>
  Array.isArray(players) && players.every(isPlayer);

function earlierRules(way: string, game: GameEntry): Record<string, unknown> | undefined {
  const rules = recall(way, isObject)?.[game.name];
  return isObject(rules) ? rules : undefined;
}

/** The help by seat in the family's house rules, if those were chosen. It passes to the players. */
function helpInHouseRules(game: GameEntry, players: EarlierPlayer[]): number[] | undefined {
  const listed = earlierRules("house-rules", game)?.[game.help_rule];
  const counts = players.length && lastWay.of(game.name) === "house-rules";
  return counts && Array.isArray(listed) && listed.every(isCount) ? listed : undefined;
}

function adopt(edits: Shapes["HouseholdEdits"]): void {
  editHousehold(edits).catch(() => {}); // Unless it is refused, it is sent again on the next visit.
}

function adoptPlayers(games: GameEntry[], players: EarlierPlayer[], switches: string[]): void {
  const people: Shapes["PersonEdit"][] = [];
  const places = players.map(({ name, colour, picture, bot, remote, help }, seat): Place => {
    if (bot) return robot(bot);
    const counts = games.map((game) => [
      game.name,
      help?.[game.name] ?? helpInHouseRules(game, players)?.[seat],
    ]);
    const id = randomKey();
    const ownHelp = Object.fromEntries(counts.filter(([, count]) => isCount(count)));
    people.push({ id, adopt: true, name: name.trim(), colour, picture, help: ownHelp, switches });
    return { id, remote };
  });
  if (people.length) adopt({ people });
  if (places.length) setPlaces(places);
}

function adoptRules(game: GameEntry, players: EarlierPlayer[]): void {
  for (const way of ["link-rules", "house-rules"]) {
    const found = earlierRules(way, game);
    if (!found) continue;
    const passedOn = way === "house-rules" && helpInHouseRules(game, players);
    const rules = passedOn ? { ...found, [game.help_rule]: [] } : found;
    const id = randomKey();
    adopt({ rule_sets: [{ id, adopt: true, game: game.name, name: t(`setup-${way}`), rules }] });
    if (lastWay.of(game.name) === way) lastWay.set(game.name, id);
  }
}

/** The old entries stay as they are. The entry `adopted` keeps this from happening twice. */
export function adoptEarlierSetup({ games }: Catalogue): void {
  const switches = Object.values(recall("switches-on", isObject) ?? {})
    .filter(isTexts)
    .flat();
  const players = recall("players", isPlayers) ?? (switches.length ? FIRST_PLAYERS : []);
  adoptPlayers(games, players, switches);
  for (const game of games) adoptRules(game, players);
  remember("adopted", true);
}
