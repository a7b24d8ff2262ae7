/** The saved games, and the files that carry them in and out. */

import { useState } from "preact/hooks";
import { language, t } from "../../base/messages";
import { go } from "../../base/routes";
import {
  type Catalogue,
  checkRecord,
  createRoom,
  deleteRoom,
  errorText,
  exportShelf,
  getRecord,
  importShelf,
  type ListedRoom,
  type Shapes,
} from "../../client/api";
import { useAttempt } from "../../client/attempt";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { Problem } from "../../kit/ui/Problem";
import { Confirm } from "../../parts/Confirm";
import { Glance, roomName } from "../../parts/Glance";
import { asPlayer, playable, seatsLike } from "../../parts/lineUp";
import { openedRecord } from "../../parts/openedRecord";
import { fileRefusalText } from "../../parts/refusals";
import { Seats } from "../../parts/Seats";
import { useRooms } from "../../parts/useRooms";
import { download, isoDay, OpenFile } from "./files";
import { Keeping } from "./Keeping";
import { type DamagedRoom, LeftOut, leftOutOf } from "./LeftOut";
import { Note } from "./Row";

function stateOf({ over, together, winners }: ListedRoom): string {
  if (!together) return over ? "parent-finished" : "parent-unfinished";
  if (!over) return "parent-together-unfinished";
  return winners.length ? "parent-together-won" : "parent-together-lost";
}

/** One game, to carry on, watch, download or delete. */
function SavedGame({ room, onDeleted }: { room: ListedRoom; onDeleted(): void }) {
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

interface OpenedRecordProps {
  record: Shapes["CheckedRecord"];
  catalogue: Catalogue;
  onClose(): void;
}

/** A record from a file, to watch or to carry on with. Its players look as they did. */
function OpenedRecord({ record, catalogue, onClose }: OpenedRecordProps) {
  const [seats, setSeats] = useState(() =>
    playable(
      seatsLike(record.players.map((name, seat) => ({ name, ...record.seats[seat] }))),
      catalogue,
    ),
  );
  const { attempt, problem } = useAttempt();
  const resume = () =>
    attempt(async () => {
      go("room", (await createRoom({ record: record.record, players: seats.map(asPlayer) })).id);
      onClose();
    });
  return (
    <Dialog title={t(`${record.game}-title`)} onClose={onClose} class="opened-record">
      <p>
        {t(record.over ? "parent-record-over" : "parent-record-open", {
          scores: record.scores.join("–"),
        })}
      </p>
      {!record.over && <Seats seats={seats} onChange={setSeats} catalogue={catalogue} fixed />}
      <Problem>{problem}</Problem>
      <div class="buttons">
        <Button icon="watch" label={t("parent-watch")} captioned onClick={() => go("replay")} />
        {!record.over && (
          <Button
            icon="play"
            tone="meadow"
            label={t("parent-continue")}
            captioned
            onClick={resume}
          />
        )}
      </div>
    </Dialog>
  );
}

const AT_A_TIME = 20;

/** Files in and out: one game's record, and all games at once. */
function Files({ catalogue, onChange }: { catalogue: Catalogue; onChange(): void }) {
  const record = openedRecord.value;
  const setRecord = (opened: typeof record) => {
    openedRecord.value = opened;
  };
  const [imported, setImported] = useState<Awaited<ReturnType<typeof importShelf>>>();
  const [leftOut, setLeftOut] = useState<DamagedRoom[]>([]);
  const { attempt, problem } = useAttempt();

  const opening = (open: (file: File) => Promise<void>) => (file: File) => {
    setImported(undefined);
    attempt(
      () => open(file),
      (error) => fileRefusalText(file, error),
    );
  };
  const openRecord = opening((file) => checkRecord(file).then(setRecord));
  const openShelf = opening((file) => importShelf(file).then(setImported).finally(onChange));
  async function saveShelf() {
    const file = await exportShelf();
    setLeftOut(leftOutOf(file));
    download(`splashbox-games-${isoDay(new Date())}.json`, file);
  }

  return (
    <>
      <div class="buttons">
        <OpenFile label={t("parent-open-record")} onOpen={openRecord} />
        <Button
          icon="download"
          label={t("parent-save-shelf")}
          captioned
          onClick={() => attempt(saveShelf)}
        />
        <OpenFile label={t("parent-open-shelf")} onOpen={openShelf} />
      </div>
      <Problem>{problem}</Problem>
      <div class="notes" role="status">
        {imported && <Note icon="tick">{t("parent-shelf-opened", imported)}</Note>}
        {leftOut.map((damaged) => (
          <LeftOut key={damaged.room} damaged={damaged} onDeleted={onChange} />
        ))}
      </div>
      {record && (
        <OpenedRecord record={record} catalogue={catalogue} onClose={() => setRecord(null)} />
      )}
    </>
  );
}

/** The household's games, finished ones too. */
export function SavedGames({ catalogue }: { catalogue: Catalogue }) {
  const { rooms: listed, error, renew } = useRooms();
  const [shown, show] = useState(AT_A_TIME);
  const rooms = listed?.filter((room) => !room.tutorial);
  return (
    <>
      <Keeping />
      <Files catalogue={catalogue} onChange={renew} />
      <Problem>{error !== undefined && errorText(error)}</Problem>
      {rooms?.length === 0 && <p class="aside">{t("parent-no-games")}</p>}
      {rooms?.slice(0, shown).map((room) => (
        <SavedGame key={room.id} room={room} onDeleted={renew} />
      ))}
      {rooms && rooms.length > shown && (
        <Button
          icon="plus"
          label={t("parent-more")}
          captioned
          onClick={() => show(shown + AT_A_TIME)}
        />
      )}
    </>
  );
}
