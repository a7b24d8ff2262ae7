/** A parent's wish for the last round. It is kept in the browser until its round begins. */
import { effect, untracked } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../../base/messages";
import { isCount, storedMap } from "../../base/storage";
import type { Room } from "../../client/api";
import { Icon } from "../../kit/art/Icon";
import { Dialog } from "../../kit/ui/Dialog";
import { HoldButton } from "../../kit/ui/HoldButton";
import type { Controller } from "./controller";
import "../../kit/ui/choices.css";

/** What to do now about a wish that a round be the last. */
export function wishStatus(
  wished: number,
  now: Pick<Room, "round" | "last_round" | "over" | "can_call_last_round">,
): "wait" | "send" | "needless" {
  if (now.over || (now.last_round !== null && now.last_round <= Math.max(wished, now.round))) {
    return "needless";
  }
  return now.round >= wished && now.can_call_last_round ? "send" : "wait";
}

/** By room, the round that is to be the last. */
export const wishedLastRound = storedMap("last-round", isCount);

/**
 * Send the wish when it is due, until the returned function is called. It is tried once for each
 * version of the room, so one that another move overtook is sent again.
 */
export function sendWishWhenDue(controller: Controller): () => void {
  let triedAt: number | undefined;
  return effect(() => {
    const room = controller.live.room.value;
    const wished = wishedLastRound.of(room.id);
    if (!wished || !room.you.host || controller.sending.value) return;
    const status = wishStatus(wished, room);
    if (status === "needless") wishedLastRound.set(room.id, undefined);
    if (status !== "send" || triedAt === room.version) return;
    triedAt = room.version;
    untracked(controller.callLastRound);
  });
}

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
        data-scan="hold"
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
