/** A parent's wish for the last round. It is kept in the browser until its round begins. */
import { effect, untracked } from "@preact/signals";
import { isCount, storedMap } from "../../base/storage";
import type { Controller } from "./controller";
import { wishStatus } from "./rounds";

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
