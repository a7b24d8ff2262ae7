import { useState } from "preact/hooks";
import { t } from "../../base/messages";
import { href } from "../../base/routes";
import type { Room } from "../../client/api";
import { Icon } from "../../kit/art/Icon";
import { Choices } from "../../kit/ui/Choices";
import { Dialog } from "../../kit/ui/Dialog";
import { Invite } from "./Invite";
import { SeatList } from "./SeatList";
import { Share } from "./Share";
import "./lobby.css";

/** Who is at a table, and the ways to bring in a player or a watcher. */
export function Lobby({ room, onClose }: { room: Room; onClose(): void }) {
  const [wanted, want] = useState("play");
  const mayInvite = room.you.host && room.players.some((player) => player.free);
  return (
    <Dialog title={t("lobby-title")} onClose={onClose} class="lobby">
      <div class="lobby-ways">
        {mayInvite && (
          <Choices
            label={t("lobby-invite-to")}
            chosen={wanted}
            onChoose={(way) => want(way)}
            choices={[
              { value: "play", label: t("lobby-to-play"), picture: <Icon name="dice" /> },
              { value: "watch", label: t("lobby-to-watch"), picture: <Icon name="watch" /> },
            ]}
          />
        )}
        {mayInvite && <Invite room={room} hidden={wanted !== "play"} />}
        {(!mayInvite || wanted === "watch") && (
          <Share id="lobby-watch-link" hash={href("watch", room.id)}>
            {() => t("lobby-watch-help")}
          </Share>
        )}
      </div>
      <SeatList room={room} />
    </Dialog>
  );
}
