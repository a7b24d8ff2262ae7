import { transport } from "#transport";
import type { ListedRoom } from "../api";
import { Icon } from "../art/Icon";
import { t } from "../languages/messages";
import { go, href } from "../routes";
import { Button } from "../ui/Button";
import { Glance, roomName } from "./Glance";

/** The parent's pages list them all. */
const MOST_ON_THE_SHELF = 12;

/** The unfinished games, the latest first, and the way into somebody else's. */
export function Shelf({ rooms }: { rooms: readonly ListedRoom[] }) {
  const unfinished = rooms.filter((room) => !room.over && !room.tutorial);
  return (
    <div class="shelf">
      {unfinished.length > 0 && (
        <ul aria-label={t("home-saved")}>
          {unfinished.slice(0, MOST_ON_THE_SHELF).map((room) => {
            const label = t("home-resume", { room: roomName(room) });
            return (
              <li key={room.id}>
                <a
                  class="saved pressable"
                  href={href("room", room.id)}
                  aria-label={label}
                  title={label}
                >
                  <Glance room={room} />
                  <Icon name="play" />
                </a>
              </li>
            );
          })}
        </ul>
      )}
      {!transport.device && (
        <Button icon="keypad" label={t("home-join")} captioned onClick={() => go("join")} />
      )}
    </div>
  );
}
