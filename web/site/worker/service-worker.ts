/**
 * Keeps every file of one version of the site. Workbox installs a version only when all of its
 * files have arrived, and deletes the old files only when the new version takes over.
 */
import { clientsClaim } from "workbox-core";
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;
declare const FILES: PrecacheEntry[];

// A link that was passed on may have gained a query.
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
clientsClaim();

self.addEventListener("message", ({ data }) => {
  if (data === "take-over") self.skipWaiting();
});
