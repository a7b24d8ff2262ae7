/** A parent's wish for the last round. It is kept in the browser until its round begins. */
import { effect, type Signal, untracked } from "@preact/signals";
import { stored } from "../storage";
import type { Controller } from "./controller";
import { wishStatus } from "./rounds";

/** The round that is to be the last in a room, or 0. */
export function lastRoundWish(roomId: string): Signal<number> {
  return stored(`last-round.${roomId}`, 0, (value): value is number => Number.isInteger(value));
}

/**
 * Send the wish when it is due, until the returned function is called. It is tried once for each
 * version of the room, so one that another move overtook is sent again.
 */
export function sendWishWhenDue(controller: Controller, wish: Signal<number>): () => void {
  let triedAt: number | undefined;
  return effect(() => {
    const room = controller.live.room.value;
    if (!wish.value || !room.you.host || controller.sending.value) return;
    const status = wishStatus(wish.value, room);
    if (status === "needless") wish.value = 0;
    if (status !== "send" || triedAt === room.version) return;
    triedAt = room.version;
    untracked(controller.callLastRound);
  });
}
