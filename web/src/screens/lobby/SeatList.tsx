import { t } from "../../base/messages";
import { type Room, reseat } from "../../client/api";
import { useAttempt } from "../../client/attempt";
import { Avatar } from "../../kit/art/Avatar";
import { playerName } from "../../kit/art/looks";
import { Button } from "../../kit/ui/Button";
import { Problem } from "../../kit/ui/Problem";

function stateOf(room: Room, seat: number): string {
  const player = room.players[seat];
  if (player?.bot) return "setup-bot";
  if (room.you.seats.includes(seat)) return "setup-here";
  if (player?.free) return "lobby-free";
  return room.connected.includes(seat) ? "lobby-connected" : "lobby-gone";
}

/** Each seat and where it is played. The host may take a guest's seat over, or offer one anew. */
export function SeatList({ room }: { room: Room }) {
  const { attempt, problem } = useAttempt();
  return (
    <div class="seat-list">
      <ul>
        {room.players.map((player, seat) => {
          const name = playerName(player, seat);
          const change = (id: string, remote: boolean) => (
            <Button
              icon={remote ? "device" : "here"}
              label={t(id)}
              aria-label={`${t(id)}: ${name}`}
              captioned
              onClick={() => attempt(() => reseat(room.id, seat, remote))}
            />
          );
          return (
            <li key={seat}>
              <Avatar player={player} seat={seat} />
              <p aria-live="polite">
                <bdi>{name}</bdi>
                <span class="aside">{t(stateOf(room, seat))}</span>
              </p>
              {room.you.host && !player.bot && (
                <div>
                  {player.remote && change("lobby-take-over", false)}
                  {!player.free &&
                    change(player.remote ? "lobby-invite-again" : "lobby-give-away", true)}
                </div>
              )}
            </li>
          );
        })}
      </ul>
      <Problem>{problem}</Problem>
    </div>
  );
}
