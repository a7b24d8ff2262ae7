/**
 * Keeps the offline copy: every file of one version of the site. Whether the copy is whole is read
 * from the cache each time, since the browser or another app on this host may have emptied it.
 */
import { sleep } from "../../src/base/sleep";
import type { Copy, FromServiceWorker, ToServiceWorker } from "../../src/client/device/protocol";

declare const self: ServiceWorkerGlobalScope;
/** Every file of this version. The page's own entry also lists the assets that it names. */
declare const FILES: { name: string; bytes: number; hash: string; names?: string[] }[];
/** See first-script.ts. */
declare const FIRST_SCRIPT: string;

type File = (typeof FILES)[number];

const { scope } = self.registration;
const CACHE = `splashbox ${scope}`;
const PAGE = "index.html";
const HTML = { "Content-Type": "text/html; charset=utf-8" };
const PAGE_MS = 4000;
const AT_A_TIME = 4;
/** The copy is kept only if it leaves this much room for games. */
const ROOM_FOR_GAMES = 3e6;

/** An asset's name changes with its content, so all versions share it. */
const isAsset = (name: string) => name.startsWith("assets/");
const keyOf = ({ name, hash }: File) =>
  scope + name + (isAsset(name) ? "" : `?${encodeURIComponent(hash)}`);

/** The host has answered, but not with the file. */
class WrongFile extends Error {}

async function hashOf(response: Response): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}

/** Hosts add scripts to pages and squeeze pictures, so those two are not held to their hash. */
async function isIntact({ name, hash, names }: File, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  if (names) {
    const page = await response.clone().text();
    return names.every((asset) => page.includes(asset));
  }
  const isPicture = /\.(png|svg)$/.test(name);
  if (isPicture) return !response.headers.get("Content-Type")?.startsWith("text/html");
  return (await hashOf(response)) === hash;
}

/** The browser's cache saves a second download of an asset, but may hold a wrong answer too. */
async function download(file: File, mayBeCached = isAsset(file.name)): Promise<Response> {
  const response = await fetch(scope + file.name, { cache: mayBeCached ? "default" : "reload" });
  if (!(await isIntact(file, response))) {
    if (mayBeCached) return download(file, false);
    throw new WrongFile(file.name);
  }
  // A navigation refuses a response that was redirected, as index.html often is.
  return file.names ? new Response(await response.text(), { headers: HTML }) : response;
}

const sizeOf = (files: File[]) => files.reduce((sum, file) => sum + file.bytes, 0);

async function missingFiles(): Promise<File[]> {
  const keys = await (await caches.open(CACHE)).keys();
  const kept = new Set(keys.map(({ url }) => url));
  return FILES.filter((file) => !kept.has(keyOf(file)));
}

/** True while this version installs beside an older one. */
let isUpdate = false;

async function report(copy: Copy): Promise<Copy> {
  const message: FromServiceWorker = { copy, isUpdate };
  for (const client of await self.clients.matchAll({ includeUncontrolled: true })) {
    if (client.url.startsWith(scope)) client.postMessage(message);
  }
  return copy;
}

const reportLacking = (bytes: number) =>
  report({ state: "saving", percent: Math.floor(100 - (100 * bytes) / sizeOf(FILES)) });

/** Throws the first failure, once nothing more is being written. */
async function fetchInto(cache: Cache, files: File[]): Promise<void> {
  const waiting = [...files];
  let lacking = sizeOf(files);
  async function lane() {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      await cache.put(keyOf(file), await download(file));
      lacking -= file.bytes;
      await reportLacking(lacking);
    }
  }
  const lanes = await Promise.allSettled(Array.from({ length: AT_A_TIME }, lane));
  for (const lane of lanes) if (lane.status === "rejected") throw lane.reason;
}

/** Fetch what the copy lacks. The games come first: if it does not fit, it takes no room at all. */
async function fill(): Promise<Copy> {
  const missing = await missingFiles();
  if (!missing.length) return { state: "ready" };
  const needed = sizeOf(missing) + ROOM_FOR_GAMES;
  const noRoom: Copy = { state: "no-room", megabytes: Math.ceil(needed / 1e6) };
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage < needed) return noRoom;

  // The estimate may be untrue, so the games' room is taken up for as long as the download lasts.
  const cache = await caches.open(CACHE);
  const reserve = `${scope}room-for-games`;
  try {
    await reportLacking(sizeOf(missing));
    await cache.put(reserve, new Response(new Uint8Array(ROOM_FOR_GAMES)));
    await fetchInto(cache, missing);
  } catch (error) {
    if (error instanceof WrongFile) return { state: "wrong-file", file: error.message };
    if ((error as Error).name !== "QuotaExceededError") return { state: "needs-network" };
    await Promise.all(missing.map((file) => cache.delete(keyOf(file))));
    return noRoom;
  } finally {
    await cache.delete(reserve);
  }
  return (await missingFiles()).length ? { state: "needs-network" } : { state: "ready" };
}

let filling: Promise<Copy> | undefined;

function fillAndReport(): Promise<Copy> {
  filling ??= fill()
    .catch((): Copy => ({ state: "unavailable" }))
    .then(report)
    .finally(() => {
      filling = undefined;
    });
  return filling;
}

/** An older version's files stay for as long as a tab may still run it. */
async function dropOtherVersions(script: string): Promise<void> {
  const ours = new Set(FILES.map(keyOf));
  const { installing, waiting } = self.registration;
  const tabs = await self.clients.matchAll({ type: "window" });
  if (!ours.has(script) || filling || installing || waiting || tabs.length > 1) return;
  const cache = await caches.open(CACHE);
  for (const key of await cache.keys()) if (!ours.has(key.url)) await cache.delete(key);
  await caches.delete(`workbox-precache-v2-${scope}`); // The first release's copy.
}

/** Stands in for the browser's error page, from which nothing leads back in an app. */
function pageThatWaits(): Response {
  const html = `<!doctype html><meta name="viewport" content="width=device-width">
    <title>Splashbox</title><div id="page" data-failed></div><script>${FIRST_SCRIPT}</script>`;
  return new Response(html, { headers: HTML });
}

const keptAs = (key: string) =>
  caches.match(key, { cacheName: CACHE, ignoreVary: true }).catch(() => {});

/** If the copy has gaps, the host's page comes first, since the host may have dropped old scripts. */
async function respondWithPage(event: FetchEvent, key: string): Promise<Response> {
  const kept = await keptAs(key);
  if (kept && !(await missingFiles()).length) return kept;
  const isOpening = event.request.mode === "navigate";
  if (isOpening) event.waitUntil(fillAndReport());
  const fromHost = fetch(event.request);
  if (!kept) return isOpening ? fromHost.catch(pageThatWaits) : fromHost;
  const answer = await Promise.race([fromHost, sleep(PAGE_MS)]).catch(() => {});
  return answer && answer.status < 400 ? answer : kept;
}

self.addEventListener("fetch", (event) => {
  // A link that was passed on may have gained a query.
  const [address = ""] = event.request.url.split(/[?#]/);
  // The page asks with "no-store" whether the network is there.
  const { method, cache, mode } = event.request;
  const wantsNetwork = method !== "GET" || (cache === "no-store" && mode !== "navigate");
  if (wantsNetwork || !address.startsWith(scope)) return;
  const name = address.slice(scope.length) || PAGE;
  const file = FILES.find((file) => file.name === name);
  const key = file ? keyOf(file) : address;
  if (name === PAGE) event.respondWith(respondWithPage(event, key));
  else if (file || isAsset(name)) {
    event.respondWith(keptAs(key).then((kept) => kept ?? fetch(event.request)));
  }
});

// An update installs only when it is whole. A first version has nothing to lose, and fills later.
self.addEventListener("install", (event) => {
  if (!self.registration.active) return;
  isUpdate = true;
  event.waitUntil(
    fillAndReport().then(({ state }) => {
      isUpdate = false;
      if (state !== "ready") throw new Error(`the update is not whole: ${state}`);
    }),
  );
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const message: ToServiceWorker = event.data;
  if (message === "take-over") self.skipWaiting();
  else event.waitUntil(dropOtherVersions(message.script).then(fillAndReport, fillAndReport));
});
