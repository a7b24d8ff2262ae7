import { useState } from "preact/hooks";
import { getCatalogue, type Room } from "../api";
import { Icon } from "../art/Icon";
import { t } from "../languages/messages";
import { useLoaded } from "../lazy";
import { href } from "../routes";
import { Choices } from "../ui/Choices";
import { Dialog } from "../ui/Dialog";
import { Invite } from "./Invite";
import { SeatList } from "./SeatList";
import { Link, OutOfReach, QrCode } from "./Share";
import "./lobby.css";

/** Who is at a table, and the ways to bring in a player or a watcher. */
export function Lobby({ room, onClose }: { room: Room; onClose(): void }) {
  const { value: catalogue, error } = useLoaded(getCatalogue);
  const [wanted, want] = useState("play");
  const mayInvite = room.you.host && room.players.some((player) => player.free);
  const origin = catalogue?.lan_url ?? location.origin;
  const watch = `${origin}/${href("watch", room.id)}`;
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
        {(catalogue || error !== undefined) && (
          <>
            {mayInvite && <Invite room={room} origin={origin} hidden={wanted !== "play"} />}
            {(!mayInvite || wanted === "watch") && (
              <div class="share">
                <QrCode link={watch} label={t("lobby-watch-qr")} />
                <p>{t("lobby-watch-help")}</p>
                <Link link={watch} label={t("lobby-watch-link")} />
              </div>
            )}
            <OutOfReach origin={origin} />
          </>
        )}
      </div>
      <SeatList room={room} />
    </Dialog>
  );
}
