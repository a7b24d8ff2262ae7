/** Handing a record to the replay viewer. It is too large for a route, so it waits here. */
import { signal } from "@preact/signals";
import { go } from "../base/routes";

export const openedRecord = signal<Blob | null>(null);

export function openReplay(record: string): void {
  openedRecord.value = new Blob([record]);
  go("replay");
}
