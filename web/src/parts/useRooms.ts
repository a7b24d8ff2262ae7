import { useEffect } from "preact/hooks";
import { listRooms } from "../client/api";
import { linkedHousehold } from "../client/household";
import { useRenewable } from "../client/lazy";

const WAKING_EVENTS = ["visibilitychange", "online", "hashchange"];

/**
 * The saved games, or nothing until they are known. They are asked for again when the device
 * wakes, since another of the household's devices may have played meanwhile.
 */
export function useRooms() {
  const { latest: rooms, error, renew } = useRenewable(listRooms, linkedHousehold.value);
  useEffect(() => {
    const wake = () => document.hidden || renew();
    for (const type of WAKING_EVENTS) addEventListener(type, wake);
    return () => {
      for (const type of WAKING_EVENTS) removeEventListener(type, wake);
    };
  }, []);
  return { rooms, error, renew };
}
