import type { Room } from "../../client/api";

/** A person's seat on another device: connected, gone for now, or not yet taken. */
export type Presence = "connected" | "away" | "invited";

/** Each seat's presence. Bots and the seats of this device have none. */
export function presenceOf({ players, connected, you }: Room): (Presence | null)[] {
  return players.map(({ bot, free }, seat) => {
    if (bot || you.seats.includes(seat)) return null;
    if (free) return "invited";
    return connected.includes(seat) ? "connected" : "away";
  });
}
