import { useState } from "preact/hooks";
import { t } from "../../base/messages";
import type { Room } from "../../client/api";
import { Icon } from "../../kit/art/Icon";
import { Dialog } from "../../kit/ui/Dialog";
import { HoldButton } from "../../kit/ui/HoldButton";
import { wishedLastRound } from "./lastRound";
import { wishStatus } from "./rounds";
import "../../kit/ui/choices.css";

/** Lies over the sky. Its question is not spoken, since it is meant for somebody who reads. */
export function LastRoundButton({ room }: { room: Room }) {
  const [open, setOpen] = useState(false);
  if (wishStatus(room.next_whole_round, room) === "needless") return null;
  const wished = wishedLastRound.of(room.id) !== undefined;
  const title = t(wished ? "last-round-wished" : "last-round-ask");
  const confirm = () => {
    wishedLastRound.set(room.id, wished ? undefined : room.next_whole_round);
    setOpen(false);
  };
  return (
    <>
      <button
        type="button"
        class="sky-button"
        aria-label={title}
        title={title}
        data-wished={wished}
        onClick={() => setOpen(true)}
      >
        <span class="badge">
          <Icon name="moon" />
        </span>
      </button>
      {open && (
        <Dialog class="last-round" title={title} onClose={() => setOpen(false)}>
          <p>{t("last-round-help")}</p>
          <div class="buttons">
            <HoldButton
              icon={wished ? "sun" : "moon"}
              label={t(wished ? "last-round-withdraw" : "last-round-confirm")}
              onHeld={confirm}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}
