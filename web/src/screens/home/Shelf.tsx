import { useState } from "preact/hooks";
import { transport } from "#transport";
import { language, t } from "../../base/messages";
import { go, href } from "../../base/routes";
import type { ListedRoom } from "../../client/api";
import { useLoaded } from "../../client/lazy";
import { findLoss, type Loss, lossText, noteSeats, ownSeats } from "../../client/seats";
import { Icon } from "../../kit/art/Icon";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { useSpoken } from "../../kit/voice/useSpoken";
import { Glance, roomName } from "../../parts/Glance";
import "./shelf.css";

/** The parent's pages list them all. */
const MOST_ON_THE_SHELF = 12;

/** When a game was last played: the time if that was today, and otherwise the day. */
function lastPlayed(room: ListedRoom): string {
  const date = new Date(room.changed_at * 1000);
  return date.toDateString() === new Date().toDateString()
    ? date.toLocaleTimeString(language.value, { timeStyle: "short" })
    : date.toLocaleDateString(language.value, { day: "numeric", month: "short" });
}

function Tile({ room }: { room: ListedRoom }) {
  const label = t("home-resume", { room: roomName(room) });
  // The family's second tablet has no seat yet in a game that waits for its child.
  const joins = room.you.host && !ownSeats(room).length && room.players.some(({ free }) => free);
  return (
    <a class="saved pressable" href={href(joins ? "join" : "room", room.id)} title={label}>
      <Glance room={room} standing={room} />
      <span class="unseen">{label}, </span>
      <span class="saved-when">
        <Icon name="play" />
        {lastPlayed(room)}
      </span>
    </a>
  );
}

/** The unfinished games, the latest first, and the way into somebody else's. */
export function Shelf({ rooms }: { rooms: readonly ListedRoom[] }) {
  const unfinished = rooms.filter((room) => !room.over && !room.tutorial);
  return (
    <div class="shelf">
      {unfinished.length > 0 && (
        <ul aria-label={t("home-saved")}>
          {unfinished.slice(0, MOST_ON_THE_SHELF).map((room) => (
            <li key={room.id}>
              <Tile room={room} />
            </li>
          ))}
        </ul>
      )}
      {!transport.device && (
        <Button icon="keypad" label={t("home-join")} captioned onClick={() => go("join")} />
      )}
    </div>
  );
}

/** Tells a guest, once, of a seat that went to another device while they were away. */
export function SeatLoss({ rooms }: { rooms: readonly ListedRoom[] }) {
  const { value } = useLoaded(() => findLoss(rooms), rooms);
  const [dismissed, dismiss] = useState<Loss>();
  const loss = value === dismissed ? undefined : value;
  useSpoken(loss ? lossText(loss) : "");
  if (!loss) return null;
  const { room } = loss;
  const close = () => {
    noteSeats(room);
    dismiss(loss);
  };
  const rejoin = () => {
    close();
    go("join");
  };
  return (
    <Dialog title={lossText(loss)} onClose={close} class="seat-loss">
      <Glance room={room} />
      <div class="buttons">
        <Button icon="tick" tone="meadow" label={t("setup-done")} onClick={close} />
        <Button icon="keypad" label={t("home-join")} captioned onClick={rejoin} />
      </div>
    </Dialog>
  );
}
