/** The page's two workers, the traffic between them, and the last step when new workers fail too. */
import { computed, effect, signal } from "@preact/signals";
import script from "../../../site/worker/main.ts?worker&url";
import { reloadWhenReachable } from "../reload";
import { account } from "./account";
import { downloadPart, type Failure, shareArrived, whyNoScript } from "./downloads";
import type { News, Role, StorageFailure } from "./protocol";
import { Supervisor } from "./supervisor";

/** What to do with each room that the table sends, by the number of its watch. */
export const watches = new Map<number, (room: string) => void>();

const HALTED_MS = 60_000;

const lastFailure = signal<Failure>("needs-network");

const supervise = (name: Role) =>
  new Supervisor({
    spawn: () => new Worker(script, { type: "module", name }),
    download: downloadPart,
    shareArrived,
    onNews,
    async onUnreachable() {
      lastFailure.value = await whyNoScript(script);
    },
  });

export const table = supervise("table");
export const thinker = supervise("thinker");

const isUnreachable = computed(
  () =>
    table.state.value === "unreachable" ||
    (thinker.state.value === "unreachable" && thinker.busy.value),
);

/** Why a worker that is needed cannot download its script, if it cannot. */
export const scriptFailure = computed(() => (isUnreachable.value ? lastFailure.value : undefined));

// A halted thinker may start again after a minute, when more memory may be free.
effect(() => {
  if (thinker.state.value === "halted") setTimeout(() => thinker.allowStarts(), HALTED_MS);
});

async function onNews(news: News, sender: Worker): Promise<void> {
  if (news.type === "room") return watches.get(news.watch)?.(news.room);
  if (news.type === "storage") return onStorage(news.failure);
  const { job, pickled } = news;
  const outcome = await thinker
    .ask("think", () => pickled, { bytes: pickled.length })
    .catch(() => undefined);
  // Straight to the sender: a table that has replaced it numbers its own jobs anew.
  table.tell("thought", { job, outcome }, sender);
}

/**
 * Reload into the same game, unless that has just been tried. `hasWorked` says whether what fails
 * now has worked since the page was loaded. Nothing is stored for this, since storage may be broken.
 */
function reloadIfItMayHelp(hasWorked: boolean): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const mayHelp = hasWorked || navigation?.type !== "reload";
  if (mayHelp) reloadWhenReachable();
  return mayHelp;
}

/** Replacing the table's worker has not helped: reload, or say that it keeps stopping. */
export function onTableStopped(hasWorked: boolean): void {
  account.stopped.value = !reloadIfItMayHelp(hasWorked);
}

effect(() => {
  if (table.state.value === "halted") onTableStopped(false);
});

let storageHasWorked = false;

/** A worker reports a lost connection after it has tried new ones. In Safari only a reload helps. */
function onStorage(failure: StorageFailure | null): void {
  const wasLost = account.storage.peek() === "lost";
  account.storage.value = failure;
  storageHasWorked ||= failure === null;
  if (failure !== "lost") return;
  if (wasLost) reloadIfItMayHelp(storageHasWorked);
  else table.replace();
}
