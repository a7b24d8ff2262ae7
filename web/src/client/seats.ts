/** Which seats of a room are this device's, and how that changes. */
import type { Room, Shapes } from "./api";

type Seated = Pick<Room, "you">;

/** Whether this device is the host or has a seat. */
export const hasPart = ({ you }: Seated) => you.host || you.seats.length > 0;

/** Whether seats may have changed hands. Null stands for changes that were missed. */
export const mayHaveReseated = (changes: Shapes["Change"][] | null) =>
  changes?.some(({ kind }) => kind === "seats") ?? true;

/** The seats that a guest has lost while keeping others. A host gives seats away on purpose. */
export function seatsLost(before: Seated, after: Seated): number[] {
  if (after.you.host || !hasPart(after)) return [];
  return before.you.seats.filter((seat) => !after.you.seats.includes(seat));
}
