import { useState } from "preact/hooks";
import { type Catalogue, checkRecord, createRoom, type Shapes } from "../api";
import { t } from "../languages/messages";
import { openReplay } from "../replay/open";
import { go } from "../routes";
import { asPlayer, playable, seatsLike } from "../setup/lineUp";
import { Seats } from "../setup/Seats";
import { useAttempt } from "../ui/attempt";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { fileProblem } from "./faults";
import { OpenFile } from "./files";

interface Props {
  record: Shapes["CheckedRecord"];
  catalogue: Catalogue;
  onClose(): void;
}

/** A record holds only names, so whoever continues it says again who sits where. */
function OpenedRecord({ record, catalogue, onClose }: Props) {
  const [seats, setSeats] = useState(() =>
    playable(seatsLike(record.players.map((name) => ({ name }))), catalogue),
  );
  const { attempt, problem } = useAttempt();
  const resume = () =>
    attempt(async () =>
      go("room", (await createRoom({ record: record.record, players: seats.map(asPlayer) })).id),
    );
  return (
    <Dialog title={t(`${record.game}-title`)} onClose={onClose} class="opened-record">
      <p>
        {t(record.over ? "parent-record-over" : "parent-record-open", {
          scores: record.scores.join("–"),
        })}
      </p>
      {!record.over && <Seats seats={seats} onChange={setSeats} catalogue={catalogue} settled />}
      <Problem>{problem}</Problem>
      <div class="buttons">
        <Button
          icon="watch"
          label={t("parent-watch")}
          captioned
          onClick={() => openReplay(record.record)}
        />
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

/** Opens a record from a file, to continue or to watch. */
export function OpenRecord({ catalogue }: { catalogue: Catalogue }) {
  const [record, setRecord] = useState<Shapes["CheckedRecord"]>();
  const { attempt, problem } = useAttempt();
  const open = (file: File) =>
    attempt(
      async () => setRecord(await checkRecord(file)),
      (error) => fileProblem(file, error),
    );
  return (
    <>
      <div class="buttons">
        <OpenFile label={t("parent-open-record")} onOpen={open} />
      </div>
      <Problem>{problem}</Problem>
      {record && (
        <OpenedRecord record={record} catalogue={catalogue} onClose={() => setRecord(undefined)} />
      )}
    </>
  );
}
