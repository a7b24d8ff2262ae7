import { coverOf } from "../../games";
import { Avatar } from "../art/Avatar";
import { playerName, type Someone } from "../art/looks";
import { listOf, t } from "../languages/messages";

interface Gathering {
  game: string;
  players: readonly Someone[];
}

/** The lid of a game's box, in a frame. */
export function Lid({ game }: { game: string }) {
  const Box = coverOf(game)?.Box;
  return (
    <span class="lid-picture" aria-hidden="true">
      {Box && <Box />}
    </span>
  );
}

/** A room without words: which game, and who plays. */
export function Glance({ room }: { room: Gathering }) {
  return (
    <span class="glance">
      <Lid game={room.game} />
      {room.players.map((player, seat) => (
        <Avatar key={seat} player={player} seat={seat} />
      ))}
    </span>
  );
}

/** The same in words. */
export function roomName({ game, players }: Gathering): string {
  return t("home-room", { game: t(`${game}-title`), players: listOf(players.map(playerName)) });
}
