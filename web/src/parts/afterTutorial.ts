/** From the tutorial to a real game. */
import { signal } from "@preact/signals";
import { go } from "../base/routes";
import { getCatalogue, type Room } from "../client/api";
import { players, type Seat, seatsLike } from "./lineUp";
import { chooseFirstPreset } from "./ways";

/** The learner and the robot. Set-up offers them in place of the family's players until it is left. */
export const tutorialPlayers = signal<Seat[] | null>(null);

async function prepareRules(name: string): Promise<void> {
  const game = (await getCatalogue()).games.find((entry) => entry.name === name);
  if (game) chooseFirstPreset(game);
}

/** Open set-up with the tutorial's players. They are stored only if the family has none yet. */
export function afterTutorial(room: Room): void {
  const seats = seatsLike(room.players);
  if (!players.value.length) players.value = seats;
  else tutorialPlayers.value = seats;
  prepareRules(room.game).catch(() => {}); // Set-up says so if the catalogue cannot be had.
  go("setup", room.game);
}
