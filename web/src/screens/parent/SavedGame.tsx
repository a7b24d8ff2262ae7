import { useState } from "preact/hooks";
import { language, t } from "../../base/messages";
import { go } from "../../base/routes";
import { deleteRoom, getRecord, type ListedRoom } from "../../client/api";
import { useAttempt } from "../../client/attempt";
import { Button } from "../../kit/ui/Button";
import { Problem } from "../../kit/ui/Problem";
import { Glance, roomName } from "../home/Glance";
import { Confirm } from "./Confirm";
import { download, isoDay } from "./files";

function stateOf({ over, together, winners }: ListedRoom): string {
  if (!together) return over ? "parent-finished" : "parent-unfinished";
  if (!over) return "parent-together-unfinished";
  return winners.length ? "parent-together-won" : "parent-together-lost";
}

/** One game, to carry on, watch, download or delete. */
export function SavedGame({ room, onDeleted }: { room: ListedRoom; onDeleted(): void }) {
  const [deleting, setDeleting] = useState(false);
  const { attempt, problem } = useAttempt();
  const date = new Date(room.changed_at * 1000);
  const when = date.toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
  const name = roomName(room);
  const save = async () =>
    download(`splashbox-${room.game}-${isoDay(date)}.jsonl`, await getRecord(room.id));
  return (
    <fieldset class="row saved-game" aria-label={name}>
      <Glance room={room} standing={room} />
      <div>
        <h2>{name}</h2>
        <p class="aside">{t(stateOf(room), { when, scores: room.scores.join("–") })}</p>
      </div>
      <div class="buttons">
        {!room.over && (
          <Button
            icon="play"
            tone="meadow"
            label={t("parent-continue")}
            onClick={() => go("room", room.id)}
          />
        )}
        <Button icon="watch" label={t("parent-watch")} onClick={() => go("replay", room.id)} />
        <Button icon="download" label={t("parent-download")} onClick={() => attempt(save)} />
        <Button
          icon="bin"
          tone="coral"
          label={t("parent-delete")}
          onClick={() => setDeleting(true)}
        />
      </div>
      <Problem>{problem}</Problem>
      {deleting && (
        <Confirm
          id="parent-delete-sure"
          icon="bin"
          onYes={() => deleteRoom(room).then(onDeleted)}
          onClose={() => setDeleting(false)}
        >
          <Glance room={room} standing={room} />
          <p>
            {t(room.you.host ? "parent-delete-for-good" : "parent-delete-here", { room: name })}
          </p>
        </Confirm>
      )}
    </fieldset>
  );
}
