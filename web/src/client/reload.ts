/** Reloading the page, but never into the browser's own error page, from which nothing leads back. */
import { transport } from "#transport";
import { sleep } from "../base/sleep";
import { recall, remember } from "../base/storage";
import { hedged, LATE_MS, waitFor } from "./retry";

const TIMING = { repeatMs: 2000, timeoutMs: 20_000 };
const RETRY_MS = 1000;
/** A download that fails again this soon after a reload will not be mended by another. */
const SETTLING_MS = 5000;
/** A download that is late again this soon after a reload is taken to be slow, and left alone. */
const SLOW_MS = 60_000;

let reloading = false;

function msSinceReload(): number {
  const at = recall("reloaded", (value) => typeof value === "number", "sessionStorage");
  return Date.now() - (at ?? 0);
}

/**
 * Hung downloads can hold all six connections that a browser allows to one host. Requests without
 * credentials have six of their own. A server that then asks for a login is there all the same.
 */
async function answers(signal: AbortSignal): Promise<boolean> {
  const init = { cache: "no-store", credentials: "omit", signal } as const;
  return (await fetch(location.pathname, init)).status < 500;
}

async function reachable(): Promise<void> {
  while (!(await hedged(answers, TIMING).catch(() => false))) await sleep(RETRY_MS);
}

function reload(): void {
  reloading = true;
  remember("reloaded", Date.now(), "sessionStorage");
  stop(); // Frees the connections of any hung downloads.
  location.reload();
}

/** Reload as soon as the page can be fetched. */
export function reloadWhenReachable(): void {
  if (reloading) return;
  reloading = true;
  waitFor(reachable()).then(reload);
}

/**
 * A part of the page did not download: the network was away, or an upgrade has replaced the files
 * that this tab knows. A browser remembers the failure until it reloads.
 */
export function recoverFromFailedDownload(): void {
  if (msSinceReload() > SETTLING_MS) reloadWhenReachable();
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
    await reachable();
    await sleep(RETRY_MS);
    if (pending) reload();
  }
  if (!transport.device) watch();
  try {
    return await waitFor(download);
  } finally {
    pending = false;
  }
}
