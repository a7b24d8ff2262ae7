/** Into the tutorial, and from it to a first real game. */
import { go } from "../base/routes";
import { createTutorial, getCatalogue, type Room } from "../client/api";
import { coverOf } from "../games/index";
import { welcomeFirstPlayers } from "./Faces";
import { FIRST_PLAYERS, freshLook, places, robot, seats, setPlaces } from "./lineUp";
import { chooseFirstPreset } from "./ways";

/** The learner looks like last time's first player, and the teacher gets another colour. */
export function openTutorial(game: string): Promise<Room> {
  const first = seats.value.find((seat) => !seat.bot && !seat.remote) ?? FIRST_PLAYERS[0];
  const learner = { name: first?.name, colour: first?.colour, picture: first?.picture };
  // The board arrives while the room is made. The table says so if it does not.
  coverOf(game)
    ?.load()
    .catch(() => {});
  return createTutorial({ game, players: [learner, freshLook([learner])] });
}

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
