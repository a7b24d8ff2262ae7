import { useState } from "preact/hooks";
import { t } from "../../base/messages";
import { go } from "../../base/routes";
import { type Catalogue, createRoom, type Shapes } from "../../client/api";
import { useAttempt } from "../../client/attempt";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { Problem } from "../../kit/ui/Problem";
import { openReplay } from "../replay/open";
import { asPlayer, playable, seatsLike } from "../setup/lineUp";
import { Seats } from "../setup/Seats";

interface Props {
  record: Shapes["CheckedRecord"];
  catalogue: Catalogue;
  onClose(): void;
}

/** A record from a file, to watch or to carry on with. Its players look as they did. */
export function OpenedRecord({ record, catalogue, onClose }: Props) {
  const [seats, setSeats] = useState(() =>
    playable(
      seatsLike(record.players.map((name, seat) => ({ name, ...record.seats[seat] }))),
      catalogue,
    ),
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
      {!record.over && <Seats seats={seats} onChange={setSeats} catalogue={catalogue} fixed />}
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
