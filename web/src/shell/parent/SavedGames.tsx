import { useState } from "preact/hooks";
import {
  type Catalogue,
  deleteRoom,
  errorText,
  getRecord,
  type ListedRoom,
  listRooms,
} from "../api";
import { Glance, roomName } from "../home/Glance";
import { language, t } from "../languages/messages";
import { useLoaded } from "../lazy";
import { go } from "../routes";
import { useAttempt } from "../ui/attempt";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { download } from "./files";
import { Keeping } from "./Keeping";
import { OpenRecord } from "./OpenRecord";

const AT_A_TIME = 20;

const dateOf = (room: ListedRoom) => new Date(room.changed_at * 1000);

async function downloadRecord(room: ListedRoom): Promise<void> {
  const day = dateOf(room).toLocaleDateString("sv"); // Swedish dates are ISO dates, in local time.
  download(`splashbox-${room.game}-${day}.jsonl`, await getRecord(room.id));
}

/** The household's games, finished ones too: to carry on, watch, download or delete. */
export function SavedGames({ catalogue }: { catalogue: Catalogue }) {
  const { value: listed, error } = useLoaded(listRooms);
  const [deleted, setDeleted] = useState<readonly string[]>([]);
  const [shown, show] = useState(AT_A_TIME);
  const [doomed, doom] = useState<ListedRoom>();
  const { attempt, problem } = useAttempt();
  const rooms = listed?.filter((room) => !room.tutorial && !deleted.includes(room.id));
  const when = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });

  function remove(room: ListedRoom) {
    doom(undefined);
    attempt(async () => {
      await deleteRoom(room);
      setDeleted((earlier) => [...earlier, room.id]);
    });
  }

  return (
    <>
      <Keeping />
      <OpenRecord catalogue={catalogue} />
      <Problem>{error ? errorText(error) : problem}</Problem>
      {rooms?.length === 0 && <p class="aside">{t("parent-no-games")}</p>}
      {rooms?.slice(0, shown).map((room) => (
        <fieldset key={room.id} class="row saved-game" aria-label={roomName(room)}>
          <Glance room={room} />
          <div>
            <h2>{roomName(room)}</h2>
            <p class="aside">
              {t(room.over ? "parent-finished" : "parent-unfinished", {
                when: when.format(dateOf(room)),
                scores: room.scores.join("–"),
              })}
            </p>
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
            <Button
              icon="download"
              label={t("parent-download")}
              onClick={() => attempt(() => downloadRecord(room))}
            />
            <Button icon="bin" tone="coral" label={t("parent-delete")} onClick={() => doom(room)} />
          </div>
        </fieldset>
      ))}
      {rooms && rooms.length > shown && (
        <Button
          icon="plus"
          label={t("parent-more")}
          captioned
          onClick={() => show(shown + AT_A_TIME)}
        />
      )}
      {doomed && (
        <Dialog title={t("parent-delete-sure")} onClose={() => doom(undefined)}>
          <Glance room={doomed} />
          <p>
            {t(doomed.guest ? "parent-delete-here" : "parent-delete-for-good", {
              room: roomName(doomed),
            })}
          </p>
          <div class="buttons">
            <Button
              icon="back"
              label={t("parent-keep")}
              captioned
              onClick={() => doom(undefined)}
            />
            <Button
              icon="bin"
              tone="coral"
              label={t("parent-delete")}
              captioned
              onClick={() => remove(doomed)}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}
