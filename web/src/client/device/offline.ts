/** The page's side of the service worker: asking for the offline copy, and changing version. */
import { computed, effect, signal } from "@preact/signals";
import { route } from "../../base/routes";
import { account } from "./account";
import { whyNoScript } from "./downloads";
import type { FromServiceWorker, ToServiceWorker } from "./protocol";

const SCRIPT = "service-worker.js";
/** How often the copy is looked at. Any other app on this host may clear the caches. */
const CHECK_MS = 15_000;
/** Every tab that is in use shares this lock. */
const IN_USE = `splashbox-in-use ${new URL(".", location.href).pathname}`;

let registration: ServiceWorkerRegistration | undefined;
/** Resolves when this tab has let go of the lock. */
let held: Promise<unknown> = Promise.resolve();

function tell(worker: ServiceWorker | null | undefined, message: ToServiceWorker): void {
  worker?.postMessage(message);
}

/** Have the copy counted, and what it lacks fetched. */
const checkCopy = () => tell(registration?.active, { script: import.meta.url });

/** Let a version that has arrived whole take over, if no tab is in use. */
function takeUpdate(): void {
  if (!registration?.waiting || !registration.active) return;
  account.update.value = { state: "ready" };
  navigator.locks.request(IN_USE, { ifAvailable: true }, (lock) => {
    if (lock) tell(registration?.waiting, "take-over");
  });
}

function follow(found: ServiceWorkerRegistration): void {
  registration = found;
  function onChange() {
    takeUpdate();
    checkCopy();
  }
  found.onupdatefound = () => found.installing?.addEventListener("statechange", onChange);
  found.installing?.addEventListener("statechange", onChange);
  onChange();
}

/** Registering again costs nothing, and mends a registration that another app has removed. */
async function register(): Promise<void> {
  try {
    follow(await navigator.serviceWorker.register(SCRIPT));
  } catch (error) {
    // A TypeError is a failed download. Anything else is the browser's refusal.
    account.copy.value =
      error instanceof TypeError
        ? { state: await whyNoScript(SCRIPT), file: SCRIPT }
        : { state: "unavailable" };
  }
}

async function lookForUpdate(): Promise<void> {
  await register();
  // The host may have withdrawn a version that failed. If not, it is tried and reported again.
  if (account.update.peek()?.state === "wrong-file") account.update.value = null;
  if (registration?.active) await registration.update().catch(() => {});
}

/** A version may take over just as a game is opened. The tab then reloads once it is idle again. */
function changeVersionWhenIdle(isIdle: () => boolean): void {
  const inUse = computed(() => !isIdle());
  const outdated = signal(false);
  let controller = navigator.serviceWorker.controller;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    // A worker at the same address is a new version of ours. Any other was another app's.
    outdated.value = controller?.scriptURL === navigator.serviceWorker.controller?.scriptURL;
    controller = navigator.serviceWorker.controller;
  });
  effect(() => {
    if (outdated.value && !inUse.value) location.reload();
  });
  effect(() => {
    if (!inUse.value) return void held.then(takeUpdate);
    let release = () => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    held = navigator.locks.request(IN_USE, { mode: "shared" }, () => released).catch(() => {});
    return release;
  });
}

/**
 * A first copy is fetched once `mayDownload` resolves, so that it does not compete with the engine.
 * `isIdle` says whether a reload would disturb nobody in this tab.
 */
export async function keepOffline(mayDownload: Promise<unknown>, isIdle: () => boolean) {
  try {
    // These are missing over plain HTTP and in some private windows, or throw if data is blocked.
    if (!navigator.serviceWorker || !navigator.locks) throw new Error("no service workers");
  } catch {
    account.copy.value = { state: "unavailable" };
    return;
  }
  navigator.serviceWorker.onmessage = ({ data, source }: MessageEvent<FromServiceWorker>) => {
    const isOurs = (source as ServiceWorker).scriptURL === new URL(SCRIPT, location.href).href;
    if (isOurs) account[data.isUpdate ? "update" : "copy"].value = data.copy;
  };
  changeVersionWhenIdle(isIdle);

  if (!navigator.serviceWorker.controller) await mayDownload;
  lookForUpdate();
  addEventListener("online", lookForUpdate);
  // An app on the home screen may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
  setInterval(
    () => document.hidden || account.copy.peek().state === "no-room" || register(),
    CHECK_MS,
  );
  route.subscribe(([screen]) => screen === "parent" && checkCopy());
  account.storage.subscribe((failure) => failure === "newer" && lookForUpdate());
}
