/** The request for a game with the chosen players and rules. */

import type { GameEntry, Shapes } from "../../client/api";
import { deviceId } from "../../client/keys";
import { inTurnOrder, type Seat, seats } from "../../parts/lineUp";
import { chosenRules } from "../../parts/ways";

/** A player's own help, or else what a file or a link gives to her seat. A robot gets none. */
export function helpOf(game: GameEntry, seat: Seat, index: number): number {
  if (seat.bot) return 0;
  const listed = chosenRules(game)[game.help_rule];
  const bySeat: number[] = Array.isArray(listed) ? listed : [];
  return seat.help[game.name] ?? bySeat[index] ?? 0;
}

export function newRoom(game: GameEntry): Shapes["NewRoom"] {
  // A game on one screen claims no seat, so that any of the family's tablets can carry it on.
  const device = seats.value.some((seat) => seat.remote) ? deviceId() : undefined;
  const players = inTurnOrder(seats.value).map((seat, index) => ({
    id: seat.bot || seat.visitor ? undefined : seat.id,
    name: seat.name,
    colour: seat.colour,
    picture: seat.picture,
    bot: seat.bot,
    remote: seat.remote,
    device: seat.bot || seat.remote ? undefined : device,
    help: helpOf(game, seat, index),
  }));
  return { game: game.name, players, rules: chosenRules(game) };
}
