import { useEffect, useRef, useState } from "preact/hooks";
import { type ListedRoom, listRooms } from "../../client/api";
import { useLoaded } from "../../client/lazy";
import { doubtfulKey } from "./householdLink";

/** A `hashchange` may be a link that has brought another household's key. */
const RENEWING_EVENTS = ["visibilitychange", "online", "hashchange"];

/**
 * The saved games, or nothing until they are known. They are asked for again on waking, since
 * another of the household's devices may have played, and the last list stands meanwhile.
 */
export function useRooms() {
  const [renewals, setRenewals] = useState(0);
  const renew = () => setRenewals((earlier) => earlier + 1);
  const { value, error } = useLoaded(listRooms, `${renewals} ${doubtfulKey.value}`);
  const rooms = useRef<ListedRoom[]>(undefined);
  rooms.current = value ?? rooms.current;
  useEffect(() => {
    const look = () => document.hidden || renew();
    for (const type of RENEWING_EVENTS) addEventListener(type, look);
    return () => {
      for (const type of RENEWING_EVENTS) removeEventListener(type, look);
    };
  }, []);
  return { rooms: rooms.current, error, renew };
}
