/** Reloading the page, but never into the browser's own error page, from which nothing leads back. */
import { sleep } from "../base/sleep";
import { isCount, recall, remember } from "../base/storage";
import { hedged, LATE_MS, waitFor } from "./retry";

const TIMING = { repeatMs: 2000, timeoutMs: 20_000 };
const RETRY_MS = 1000;
const FIRST_PAUSE_MS = 5000;
const JUST_NOW_MS = 10_000;
/** A download that fails or is late again this soon after a reload is not mended by another. */
const SLOW_MS = 60_000;

/** Where the page must come from. Only the network can mend a download that has failed. */
type Source = "network" | "anywhere";

const awaited = new Set<Source>();

function msSinceReload(): number {
  const at = recall("reloaded", (value) => typeof value === "number", "sessionStorage");
  return Date.now() - (at ?? 0);
}

/** Whether the page has reloaded by itself a moment ago. */
export const hasJustReloaded = () => msSinceReload() < JUST_NOW_MS;

/**
 * Hung downloads can hold all six connections that a browser allows to one host. Requests without
 * credentials have six of their own. A server that then asks for a login is there all the same.
 */
async function reachable(source: Source): Promise<void> {
  // The site's offline copy answers any request but one with "no-store".
  const cache = source === "network" ? "no-store" : "no-cache";
  const answers = async (signal: AbortSignal) =>
    (await fetch(location.pathname, { cache, credentials: "omit", signal })).status < 500;
  while (!(await hedged(answers, TIMING).catch(() => false))) await sleep(RETRY_MS);
}

function reload(): void {
  remember("reloaded", Date.now(), "sessionStorage");
  stop(); // Frees the connections of any hung downloads.
  location.reload();
}

/** Reload as soon as the page can be fetched. */
export function reloadWhenReachable(source: Source = "anywhere"): void {
  if (awaited.has(source)) return;
  awaited.add(source);
  waitFor(reachable(source)).then(reload);
}

/**
 * A part of the page did not download: the network was away, or an upgrade has replaced the files
 * that this tab knows. A browser remembers the failure until it reloads.
 */
export function recoverFromFailedDownload(): void {
  if (msSinceReload() > SLOW_MS) reloadWhenReachable("network");
}

/**
 * For a screen that cannot be shown at all: reload after a pause, which doubles each time that this
 * has not helped. Gives the way to cancel.
 */
export function retryDownloadSoon(): () => void {
  const last = msSinceReload() < SLOW_MS && recall("reload-pause", isCount, "sessionStorage");
  const pause = last ? 2 * last : FIRST_PAUSE_MS;
  const timer = setTimeout(() => {
    remember("reload-pause", pause, "sessionStorage");
    reloadWhenReachable("network");
  }, pause);
  return () => clearTimeout(timer);
}

/**
 * Await a part of the page. A browser never repeats an import that hangs, so the page is reloaded
 * if one stays away while other requests get through. Not on the site, where the engine's download
 * may be holding it up and would have to start again.
 */
export async function awaitDownload<T>(download: Promise<T>): Promise<T> {
  let pending = true;
  async function watch() {
    await sleep(Math.max(LATE_MS, SLOW_MS - msSinceReload()));
    if (!pending) return;
    await reachable("network");
    await sleep(RETRY_MS);
    if (pending) reload();
  }
  if (!document.documentElement.hasAttribute("data-engine")) watch();
  try {
    return await waitFor(download);
  } finally {
    pending = false;
  }
}
