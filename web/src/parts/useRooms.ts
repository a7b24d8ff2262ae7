import { listRooms } from "../client/api";
import { roomsStamp } from "../client/household";
import { useRenewable } from "../client/lazy";

/** The saved games, or nothing until they are known. They are renewed whenever one changes. */
export function useRooms() {
  const { latest: rooms, error, renew } = useRenewable(listRooms, roomsStamp.value);
  return { rooms, error, renew };
}
