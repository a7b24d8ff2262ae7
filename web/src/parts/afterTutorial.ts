/** From the tutorial to a real game. */
import { go } from "../base/routes";
import { getCatalogue, type Room } from "../client/api";
import { welcomeFirstPlayers } from "./Faces";
import { places, robot, setPlaces } from "./lineUp";
import { chooseFirstPreset } from "./ways";

async function prepare(room: Room): Promise<void> {
  await welcomeFirstPlayers();
  const learner = places.value.filter((place) => !place.bot && !place.remote).slice(0, 1);
  setPlaces([...learner, ...room.players.flatMap(({ bot }) => (bot ? [robot(bot)] : []))]);
  const game = (await getCatalogue()).games.find(({ name }) => name === room.game);
  if (game) chooseFirstPreset(game);
}

/** Open set-up with the learner, the tutorial's robot, and the rules for a first game. */
export function afterTutorial(room: Room): void {
  prepare(room).catch(() => {}); // Set-up says so if the table cannot be reached.
  go("setup", room.game);
}
