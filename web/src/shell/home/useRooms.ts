import { useEffect, useRef, useState } from "preact/hooks";
import { type ListedRoom, listRooms } from "../api";
import { useLoaded } from "../lazy";
import { doubtfulKey } from "./householdLink";

/** The address changes under a screen when it is handed a household's key. */
const OCCASIONS = ["visibilitychange", "online", "hashchange"];

/**
 * The saved games, or nothing until they are known. They are asked for again on waking, since
 * another of the household's devices may have played, and the last list stands meanwhile.
 */
export function useRooms() {
  const [round, setRound] = useState(0);
  const renew = () => setRound((earlier) => earlier + 1);
  const { value, error } = useLoaded(listRooms, `${round} ${doubtfulKey.value}`);
  const rooms = useRef<ListedRoom[]>(undefined);
  rooms.current = value ?? rooms.current;
  useEffect(() => {
    const look = () => document.hidden || renew();
    for (const occasion of OCCASIONS) addEventListener(occasion, look);
    return () => {
      for (const occasion of OCCASIONS) removeEventListener(occasion, look);
    };
  }, []);
  return { rooms: rooms.current, error, renew };
}
