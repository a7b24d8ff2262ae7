/** Reloading the page, but never into the browser's own error page, from which nothing leads back. */
import { recall, remember } from "../storage";
import { hedged } from "./hedge";
import { pause } from "./retry";
import { waitFor } from "./waits";

const TIMING = { repeatMs: 2000, timeoutMs: 20_000 };
const RETRY_MS = 1000;
/** A download that fails again this soon after a reload will not be mended by another. */
const SETTLING_MS = 5000;

let reloading = false;

async function reachable(): Promise<void> {
  const ask = (signal: AbortSignal) => fetch(location.pathname, { cache: "no-store", signal });
  while (!(await hedged(ask, TIMING).catch(() => {}))?.ok) await pause(RETRY_MS);
}

/** Reload as soon as the page can be fetched. */
export function reloadWhenReachable(): void {
  if (reloading) return;
  reloading = true;
  waitFor(reachable()).then(() => {
    remember("reloaded", Date.now(), "sessionStorage");
    location.reload();
  });
}

/**
 * A part of the page did not download: the network was away, or an upgrade has replaced the files
 * that this tab knows. A browser remembers the failure until it reloads.
 */
export function recoverFromFailedDownload(): void {
  const last = recall("reloaded", (value) => typeof value === "number", "sessionStorage") ?? 0;
  if (Date.now() - last > SETTLING_MS) reloadWhenReachable();
}
