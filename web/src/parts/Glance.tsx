import { listOf, t } from "../base/messages";
import type { ListedRoom } from "../client/api";
import { coverOf } from "../games/index";
import { Avatar } from "../kit/art/Avatar";
import { Icon } from "../kit/art/Icon";
import { playerName, type Someone } from "../kit/art/looks";
import "./glance.css";

interface GameAndPlayers {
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

type Standing = Pick<ListedRoom, "scores" | "winners" | "together">;

/** A room without words: which game, who plays, and perhaps how it stands. */
export function Glance({ room, standing }: { room: GameAndPlayers; standing?: Standing }) {
  const together = standing?.together;
  return (
    <span class="glance" aria-hidden="true" data-together={together}>
      <Lid game={room.game} />
      <span class="glance-players">
        {room.players.map((player, seat) => (
          <span key={seat} class="glance-player">
            <Avatar player={player} seat={seat} />
            {standing?.winners.includes(seat) && <Icon name="crown" />}
            {standing && !together && <b>{standing.scores[seat]}</b>}
          </span>
        ))}
        {together && <Icon name="heart" />}
      </span>
    </span>
  );
}

/** A room in words: "Ice Fishing with Ada and Bo". */
export function roomName({ game, players }: GameAndPlayers): string {
  return t("home-room", { game: t(`${game}-title`), players: listOf(players.map(playerName)) });
}
