import { useState } from "preact/hooks";
import { t } from "../../base/messages";
import {
  type Catalogue,
  checkRecord,
  errorText,
  exportShelf,
  importShelf,
  type Shapes,
} from "../../client/api";
import { useAttempt } from "../../client/attempt";
import { Button } from "../../kit/ui/Button";
import { Problem } from "../../kit/ui/Problem";
import { useRooms } from "../home/useRooms";
import { fileProblem } from "./faults";
import { download, isoDay, OpenFile } from "./files";
import { Keeping } from "./Keeping";
import { Note } from "./Note";
import { OpenedRecord } from "./OpenedRecord";
import { SavedGame } from "./SavedGame";

const AT_A_TIME = 20;

/** Files in and out: one game's record, and all games at once. */
function Files({ catalogue, onImported }: { catalogue: Catalogue; onImported(): void }) {
  const [record, setRecord] = useState<Shapes["CheckedRecord"]>();
  const [imported, setImported] = useState<Awaited<ReturnType<typeof importShelf>>>();
  const { attempt, problem } = useAttempt();

  const opening = (open: (file: File) => Promise<void>) => (file: File) => {
    setImported(undefined);
    attempt(
      () => open(file),
      (error) => fileProblem(file, error),
    );
  };
  const openRecord = opening((file) => checkRecord(file).then(setRecord));
  const openShelf = opening((file) => importShelf(file).then(setImported).finally(onImported));
  const saveShelf = async () =>
    download(`splashbox-games-${isoDay(new Date())}.json`, await exportShelf());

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
      </div>
      {record && (
        <OpenedRecord record={record} catalogue={catalogue} onClose={() => setRecord(undefined)} />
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
      <Files catalogue={catalogue} onImported={renew} />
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
