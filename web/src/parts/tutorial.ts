/** Into the tutorial, and from it to a first real game. */
import { go } from "../base/routes";
import { met } from "../base/settings";
import { createTutorial, type Room } from "../client/api";
import { personOf } from "../client/household";
import { coverOf } from "../games/index";
import { welcomeFirstPlayers } from "./Faces";
import { FIRST_PLAYERS, freshLook, places, robot, seats, setPlaces } from "./lineUp";

/** The learner is last time's first player, and the teacher gets another colour. */
export function openTutorial(game: string): Promise<Room> {
  const seat = seats.value.find(({ bot, remote }) => !bot && !remote);
  const { name, colour, picture } = seat ?? FIRST_PLAYERS[0] ?? {};
  const learner = { id: personOf(seat?.id)?.id, name, colour, picture };
  // The board arrives while the room is made. The game's screen reports a failure.
  coverOf(game)
    ?.load()
    .catch(() => {});
  return createTutorial({ game, players: [learner, freshLook([learner])] });
}

async function prepare(room: Room): Promise<void> {
  await welcomeFirstPlayers();
  const learner = places.value.filter((place) => !place.bot && !place.remote).slice(0, 1);
  setPlaces([...learner, ...room.players.flatMap(({ bot }) => (bot ? [robot(bot)] : []))]);
}

/** Open set-up with the learner and the tutorial's robot. */
export function afterTutorial(room: Room): void {
  prepare(room).catch(() => {}); // Set-up says so if the table cannot be reached.
  met.set(room.game, true);
  go("setup", room.game);
}
