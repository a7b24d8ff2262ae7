/** The service worker: downloading the whole site, and changing to a new version between games. */
import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { route } from "../../base/routes";

const RETRY_MS = 30_000;
/** Every tab that is not on the home screen shares this lock. */
const IN_USE = `splashbox-in-use ${new URL(".", location.href).pathname}`;

export const offline = signal<"saving" | "ready" | "unavailable">("saving");

const atHome = () => route.value.length === 0;

let registration: ServiceWorkerRegistration | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;
/** Resolves when this tab has let go of the lock. */
let held: Promise<unknown> = Promise.resolve();

function holdLockAwayFromHome(): void {
  let release: (() => void) | undefined;
  effect(() => {
    if (atHome()) {
      release?.();
      release = undefined;
      held.then(takeUpdate);
    } else if (!release) {
      const released = new Promise<void>((resolve) => {
        release = resolve;
      });
      held = navigator.locks.request(IN_USE, { mode: "shared" }, () => released).catch(() => {});
    }
  });
}

/** Let a version that has arrived whole take over, if every tab is at home. */
function takeUpdate(): void {
  if (!registration?.waiting) return;
  navigator.locks.request(IN_USE, { ifAvailable: true }, (lock) => {
    if (lock) registration?.waiting?.postMessage("take-over");
  });
}

/** Offer each new version to `takeUpdate` as soon as its download has ended. */
function watchForUpdates(found: ServiceWorkerRegistration): void {
  registration = found;
  const watchDownload = () => found.installing?.addEventListener("statechange", takeUpdate);
  found.onupdatefound = watchDownload;
  watchDownload();
  takeUpdate();
}

/** Install the site, or look for a new version. A download that broke off is taken up again. */
async function download(): Promise<void> {
  const { serviceWorker } = navigator;
  try {
    const found = await serviceWorker.register("service-worker.js");
    if (found.active) await found.update();
  } catch (error) {
    // A TypeError is a failed download. Anything else is the browser's refusal.
    if (!(error instanceof TypeError) && !serviceWorker.controller) offline.value = "unavailable";
  }
  takeUpdate();
  clearTimeout(retry);
  retry = setTimeout(() => offline.value === "saving" && download(), RETRY_MS);
}

/** The download starts once `engine` has stopped loading, so that the two do not compete. */
export function keepOffline(engine: ReadonlySignal<object | null>): void {
  const { serviceWorker } = navigator;
  // Both are missing over plain HTTP, and in some private windows.
  if (!serviceWorker || !navigator.locks) {
    offline.value = "unavailable";
    return;
  }
  serviceWorker.ready.then((found) => {
    offline.value = "ready";
    watchForUpdates(found);
  });
  let controlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    if (controlled) location.reload(); // This version's files are gone.
    controlled = true;
  });
  holdLockAwayFromHome();

  const stop = engine.subscribe((loading) => {
    if (loading) return;
    stop();
    download();
    addEventListener("online", download);
    // An app on the home screen may stay open for weeks.
    document.addEventListener("visibilitychange", () => document.hidden || download());
  });
}
