import type { Line, Scene } from "../game";
import { listOf } from "../languages/messages";

/** Who won, and a cheer for the others. The message's `title` is the first half alone. */
export function verdict({ players, winners }: Scene): Line {
  const names = (won: boolean) =>
    listOf(players.filter(({ seat }) => winners.includes(seat) === won).map(({ name }) => name));
  const variables = { winners: names(true), count: winners.length, others: names(false) };
  const shared = winners.length === players.length;
  return { id: shared ? "winner-everyone" : "winner-verdict", variables, seat: winners[0] };
}
