import { transport } from "#transport";
import { language, t } from "../../base/messages";
import { go, href } from "../../base/routes";
import type { ListedRoom } from "../../client/api";
import { Icon } from "../../kit/art/Icon";
import { Button } from "../../kit/ui/Button";
import { Glance, roomName } from "./Glance";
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
  return (
    <a class="saved pressable" href={href("room", room.id)} title={label}>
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
