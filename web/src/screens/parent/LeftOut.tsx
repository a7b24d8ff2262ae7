/** The damaged games, people and rules that a file of all games had to leave out. */

import { useState } from "preact/hooks";
import { hasMessage, language, t } from "../../base/messages";
import { deleteOwnRoom } from "../../client/api";
import { Button } from "../../kit/ui/Button";
import { Confirm } from "../../parts/Confirm";
import { Note } from "./Row";

interface DamagedRoom {
  room: string;
  /** Null if not even that can be read. */
  game: string | null;
  changed_at: number;
}

export type Damaged = DamagedRoom | { room?: undefined; household: true };

/** The list `left_out` is the file's last. Only that end is parsed, since the file may be huge. */
export function leftOutOf(file: string): Damaged[] {
  const start = file.lastIndexOf('"left_out":');
  return start < 0 ? [] : JSON.parse(`{${file.slice(start)}`).left_out;
}

/** Names what is damaged, and offers to delete it if it is a game. */
export function LeftOut({ damaged, onDeleted }: { damaged: Damaged; onDeleted(): void }) {
  const [stage, setStage] = useState<"named" | "asking" | "deleted">("named");
  if (stage === "deleted") return null;
  const { room } = damaged;
  if (room === undefined) return <Note icon="warning">{t("parent-left-out.household")}</Note>;
  const title = `${damaged.game}-title`;
  const date = new Date(damaged.changed_at * 1000);
  const text = t("parent-left-out", {
    game: t(hasMessage(title) ? title : "parent-left-out.unknown"),
    when: date.toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" }),
  });
  const remove = async () => {
    await deleteOwnRoom(room);
    setStage("deleted");
    onDeleted();
  };
  const close = () => setStage((now) => (now === "asking" ? "named" : now));
  return (
    <>
      <Note icon="warning">{text}</Note>
      <div class="buttons">
        <Button
          icon="bin"
          tone="coral"
          label={t("parent-left-out.delete")}
          captioned
          onClick={() => setStage("asking")}
        />
      </div>
      {stage === "asking" && (
        <Confirm id="parent-delete-sure" icon="bin" onYes={remove} onClose={close}>
          <p>{text}</p>
        </Confirm>
      )}
    </>
  );
}
