/** The saved games, and the files that carry them in and out. */

import { useEffect, useState } from "preact/hooks";
import { transport } from "#transport";
import { language, listOf, t } from "../../base/messages";
import { go } from "../../base/routes";
import {
  type Catalogue,
  checkRecord,
  createRoom,
  deleteRoom,
  errorText,
  exportShelf,
  getImportProgress,
  getRecord,
  importShelf,
  type ListedRoom,
  type Shapes,
} from "../../client/api";
import { useAttempt } from "../../client/attempt";
import { useRenewable } from "../../client/lazy";
import { playerName } from "../../kit/art/looks";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { ErrorMessage } from "../../kit/ui/ErrorMessage";
import { Confirm } from "../../parts/Confirm";
import { Glance, roomName } from "../../parts/Glance";
import { openedRecord } from "../../parts/openedRecord";
import { fileRefusalText } from "../../parts/refusals";
import { isoDay, saveFile, shelfName } from "../../parts/saveFile";
import { useRooms } from "../../parts/useRooms";
import { OpenFile } from "./files";
import { Keeping } from "./Keeping";
import { type Damaged, LeftOut, leftOutOf } from "./LeftOut";
import { playersOf, RecordSeats } from "./RecordSeats";
import { Note } from "./Row";

function stateOf({ over, together, winners }: ListedRoom): string {
  if (!together) return over ? "parent-finished" : "parent-unfinished";
  if (!over) return "parent-together-unfinished";
  return winners.length ? "parent-together-won" : "parent-together-lost";
}

/** Such as `splashbox-ice-2026-05-01-1430-Ada-Bo.jsonl`, so that one day's games differ. */
function recordName({ game, players }: ListedRoom, date: Date): string {
  const time = date.toLocaleTimeString("sv", { timeStyle: "short" }).replace(":", "");
  const names = players.map((player, seat) =>
    playerName(player, seat).replace(/[^\p{L}\p{M}\p{N}]/gu, ""),
  );
  const short = names.filter(Boolean).map((name) => [...name].slice(0, 12).join(""));
  return `${["splashbox", game, isoDay(date), time, ...short].join("-")}.jsonl`;
}

/** One game, to carry on, watch, download or delete. */
function SavedGame({ room, onDeleted }: { room: ListedRoom; onDeleted(): void }) {
  const [deleting, setDeleting] = useState(false);
  const { attempt, errorMessage } = useAttempt();
  const date = new Date(room.changed_at * 1000);
  const when = date.toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
  const name = roomName(room);
  const save = async () => saveFile(recordName(room, date), await getRecord(room.id));
  const forGood = transport.device ? "device-delete-for-good" : "parent-delete-for-good";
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
      <ErrorMessage>{errorMessage}</ErrorMessage>
      {deleting && (
        <Confirm
          id="parent-delete-sure"
          icon="bin"
          onYes={() => deleteRoom(room).then(onDeleted)}
          onClose={() => setDeleting(false)}
        >
          <Glance room={room} standing={room} />
          <p>{t(room.you.host ? forGood : "parent-delete-here", { room: name })}</p>
        </Confirm>
      )}
    </fieldset>
  );
}

/** How a finished record ended: each player's face and score, and a crown for the winners. */
function Result({ record }: { record: Shapes["CheckedRecord"] }) {
  const players = record.players.map((name, seat) => ({ name, ...record.seats[seat] }));
  const scores = players.map(
    (player, seat) => `${playerName(player, seat)} ${record.scores[seat]}`,
  );
  return (
    <>
      <Glance room={{ game: record.game, players }} standing={record} />
      <p>{t("file-record-over", { scores: listOf(scores) })}</p>
    </>
  );
}

interface OpenedRecordProps {
  record: Shapes["CheckedRecord"];
  catalogue: Catalogue;
  onClose(): void;
}

/** A record from a file, to watch or to carry on with. Its players look as they did. */
function OpenedRecord({ record, catalogue, onClose }: OpenedRecordProps) {
  const recorded = playersOf(record, catalogue);
  const [players, setPlayers] = useState(recorded);
  const { attempt, errorMessage } = useAttempt();
  const resume = () =>
    attempt(async () => {
      go("room", (await createRoom({ record: record.record, players })).id);
      onClose();
    });
  return (
    <Dialog title={t(`${record.game}-title`)} onClose={onClose} class="opened-record">
      {record.over ? (
        <Result record={record} />
      ) : (
        <>
          <p>{t("parent-record-open", { scores: record.scores.join("–") })}</p>
          <RecordSeats
            recorded={recorded}
            players={players}
            bots={catalogue.bots}
            onChange={setPlayers}
          />
        </>
      )}
      <ErrorMessage>{errorMessage}</ErrorMessage>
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

const PROGRESS_MS = 400;

/** How far an import has come. The table counts the file's games first. */
function ImportProgress() {
  const { latest, value, renew } = useRenewable(getImportProgress);
  useEffect(() => {
    const timer = value && setTimeout(renew, PROGRESS_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return (
    <Progress text={t(latest?.total ? "file-importing" : "file-reading", latest)} {...latest} />
  );
}

/** A long job. Without a `total`, its bar shows only that it is under way. */
function Progress({ text, done, total }: { text: string; done?: number; total?: number }) {
  return (
    <label class="progress">
      {text}
      <progress {...(total ? { value: done, max: total } : {})} />
    </label>
  );
}

/** Files in and out: one game's record, and all games at once. */
function Files({ catalogue, onChange }: { catalogue: Catalogue; onChange(): void }) {
  const record = openedRecord.value;
  const setRecord = (opened: typeof record) => {
    openedRecord.value = opened;
  };
  const [imported, setImported] = useState<Awaited<ReturnType<typeof importShelf>>>();
  const [leftOut, setLeftOut] = useState<Damaged[]>([]);
  // Each job has its own, so that a long one does not make the other buttons deaf.
  const [reading, saving, importing] = [useAttempt(), useAttempt(), useAttempt()];

  function begin(job: typeof reading, work: () => Promise<unknown>, file?: File) {
    for (const each of [reading, saving, importing]) each.clearErrorMessage();
    if (file) setImported(undefined);
    job.attempt(work, file && ((error) => fileRefusalText(file, error)));
  }
  const openRecord = (file: File) => begin(reading, () => checkRecord(file).then(setRecord), file);
  const openShelf = (file: File) =>
    begin(importing, () => importShelf(file).then(setImported).finally(onChange), file);
  async function saveShelf() {
    const file = await exportShelf();
    setLeftOut(leftOutOf(file));
    await saveFile(shelfName(), file);
  }

  return (
    <>
      <div class="buttons">
        <OpenFile label={t("parent-open-record")} onOpen={openRecord} disabled={reading.busy} />
        <Button
          icon="download"
          label={t("parent-save-shelf")}
          captioned
          onClick={() => begin(saving, saveShelf)}
        />
        <OpenFile label={t("parent-open-shelf")} onOpen={openShelf} disabled={importing.busy} />
      </div>
      {reading.busy && <Progress text={t("file-reading")} />}
      {saving.busy && <Progress text={t("file-making")} />}
      {importing.busy && <ImportProgress />}
      <ErrorMessage>
        {reading.errorMessage || saving.errorMessage || importing.errorMessage}
      </ErrorMessage>
      <div class="notes" role="status">
        {imported && <Note icon="tick">{t("parent-shelf-opened", imported)}</Note>}
        {leftOut.map((damaged) => (
          <LeftOut key={damaged.room ?? "household"} damaged={damaged} onDeleted={onChange} />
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
      <Keeping hasGames={listed?.length !== 0} />
      <Files catalogue={catalogue} onChange={renew} />
      <ErrorMessage>{error !== undefined && errorText(error)}</ErrorMessage>
      {!rooms && error === undefined && <Progress text={t("notice-waiting")} />}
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
