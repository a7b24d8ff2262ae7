/** The damaged games that a file of all games had to leave out. */

import { useState } from "preact/hooks";
import { hasMessage, language, t } from "../../base/messages";
import { deleteOwnRoom } from "../../client/api";
import { Button } from "../../kit/ui/Button";
import { Confirm } from "../../parts/Confirm";
import { Note } from "./Row";

export interface DamagedRoom {
  room: string;
  /** Null if not even that can be read. */
  game: string | null;
  changed_at: number;
}

/** The list `left_out` is the file's last. Only that end is parsed, since the file may be huge. */
export function leftOutOf(file: string): DamagedRoom[] {
  const start = file.lastIndexOf('"left_out":');
  return start < 0 ? [] : JSON.parse(`{${file.slice(start)}`).left_out;
}

/** Names a damaged game, and offers to delete it. */
export function LeftOut({ damaged, onDeleted }: { damaged: DamagedRoom; onDeleted(): void }) {
  const [stage, setStage] = useState<"named" | "asking" | "deleted">("named");
  if (stage === "deleted") return null;
  const title = `${damaged.game}-title`;
  const date = new Date(damaged.changed_at * 1000);
  const text = t("parent-left-out", {
    game: t(hasMessage(title) ? title : "parent-left-out.unknown"),
    when: date.toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" }),
  });
  async function remove() {
    await deleteOwnRoom(damaged.room);
    setStage("deleted");
    onDeleted();
  }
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
