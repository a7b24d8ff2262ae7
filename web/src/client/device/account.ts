/**
 * The account of this device: whether games can be saved and for how long, and whether the offline
 * copy is whole. Each value is set by whatever has just looked, and none is remembered.
 */
import { signal } from "@preact/signals";
import { erasesUnusedSites } from "../../base/browser";
import type { Variables } from "../../base/messages";
import type { IconName } from "../../kit/art/Icon";
import type { Copy, StorageFailure } from "./protocol";

export const account = {
  storage: signal<StorageFailure | null>(null),
  /** Whether the browser has promised to keep the games when it runs short of space. */
  persistent: signal(false),
  copy: signal<Copy>({ state: "saving", percent: 0 }),
  /** The copy of a newer version, if there is one. */
  update: signal<Copy | null>(null),
  /** Whether the table has stopped, and neither new workers nor a reload have helped. */
  stopped: signal(false),
};

/** A message for a parent. */
export interface Note {
  icon: IconName;
  id: string;
  variables?: Variables;
}

const COPY_ICONS: Record<Copy["state"], IconName> = {
  ready: "tick",
  saving: "download",
  "needs-network": "offline",
  "wrong-file": "warning",
  "no-room": "warning",
  unavailable: "offline",
};

/** The message that names why games cannot be saved, and what to do. */
export const storageMessage = (failure: StorageFailure) => `device-storage-${failure}`;

function gamesNote(): Note | undefined {
  const failure = account.storage.value;
  if (failure) return { icon: "warning", id: storageMessage(failure) };
  if (erasesUnusedSites()) return { icon: "warning", id: "device-games-seven-days" };
  return account.persistent.value ? undefined : { icon: "info", id: "device-games-not-persistent" };
}

function copyNote({ state, ...variables }: Copy): Note {
  return { icon: COPY_ICONS[state], id: `device-copy-${state}`, variables };
}

/** An update that is on its way needs nothing of a parent. */
function updateNote(update: Copy | null): Note | undefined {
  if (update?.state === "ready") return { icon: "info", id: "device-update-ready" };
  if (update?.state === "no-room" || update?.state === "wrong-file") {
    return { ...copyNote(update), id: `device-update-${update.state}` };
  }
}

/** The whole account in words. */
export function notes(): Note[] {
  const all = [copyNote(account.copy.value), updateNote(account.update.value), gamesNote()];
  return all.filter((note) => note !== undefined);
}

function notePersistence(answer?: Promise<boolean>): void {
  answer?.then(
    (granted) => {
      account.persistent.value = granted;
    },
    () => {},
  );
}

/** Firefox puts the question to the user, so it is asked only once there is a game to keep. */
export function askToPersist(): void {
  if (!account.persistent.value) notePersistence(navigator.storage?.persist?.());
}

notePersistence(globalThis.navigator?.storage?.persisted?.());
