/** A player's help is stored with the player. A game's rules hold it as one count for each seat. */
import type { GameEntry } from "../../client/api";
import type { Rules } from "../../kit/game";
import { type Seat, startingWith } from "../../parts/lineUp";

/** The rule that holds the counts. */
export const helpRule = (game: GameEntry) => game.rules.find(({ key }) => key === game.help_rule);

function listedIn(game: GameEntry, rules: Rules): number[] {
  const listed = rules[game.help_rule];
  return Array.isArray(listed) ? listed : [];
}

/** Each player's help: their own count, or else the one that the rules give their seat. */
export function helpOf(game: GameEntry, rules: Rules, seats: readonly Seat[]): number[] {
  const listed = listedIn(game, rules);
  return seats.map((seat, index) => seat.help?.[game.name] ?? listed[index] ?? 0);
}

/** The seats with these counts. A count is stored only if it differs from what the rules give. */
export function withHelp(game: GameEntry, rules: Rules, seats: readonly Seat[], counts: number[]) {
  const [listed, before] = [listedIn(game, rules), helpOf(game, rules, seats)];
  return seats.map((seat, index): Seat => {
    const count = counts[index] ?? 0;
    if (count === before[index]) return seat;
    const { [game.name]: _, ...others } = seat.help ?? {};
    const help = count === (listed[index] ?? 0) ? others : { ...others, [game.name]: count };
    return { ...seat, help };
  });
}

/** The rules of a game that the player at `first` starts, with everyone's help at their own seat. */
export function rulesWithHelp(game: GameEntry, rules: Rules, seats: readonly Seat[], first = 0) {
  const counts = helpOf(game, rules, seats);
  const listed = listedIn(game, rules);
  if (![...counts, ...listed].some(Boolean)) return rules;
  const seated = [...startingWith(counts, first), ...listed.slice(seats.length)];
  return { ...rules, [game.help_rule]: seated };
}
