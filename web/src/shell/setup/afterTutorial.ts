/** From the tutorial to a real game. */
import { signal } from "@preact/signals";
import type { Room } from "../api";
import { go } from "../routes";
import { type Seat, seatsLike } from "./lineUp";
import { FIRST_PLAYERS, players } from "./remembered";

/** The learner and the robot. Until set-up is left, they stand in for the family's own players. */
export const tutorialPlayers = signal<Seat[] | null>(null);

/** Open set-up with the tutorial's players. They are remembered, unless others are already. */
export function afterTutorial(room: Room): void {
  const seats = seatsLike(room.players);
  if (players.value === FIRST_PLAYERS) players.value = seats;
  else tutorialPlayers.value = seats;
  go("setup", room.game);
}
