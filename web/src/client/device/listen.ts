/** Listening to a room of the table's worker, across that worker's deaths. */

import { sleep } from "../../base/sleep";
import { backoffMs } from "../retry";
import type { Listener } from "../transport";
import { table, thinker, watches } from "./workers";

/** The thinker starts a little after a game does, so that the first hint need not wait for it. */
const THINKER_MS = 6000;

let numbered = 0;

export function listen(room: string, listener: Listener): () => void {
  let watch = 0;
  let failures = 0;
  let listening = true;

  /** Ends when the watch is cancelled or refused, or when its worker dies. */
  async function watchOnce(): Promise<string | undefined> {
    let known = listener.since();
    watch = ++numbered;
    watches.set(watch, (text) => {
      const sent = JSON.parse(text);
      failures = 0;
      listener.onRoom(sent, sent.version < known);
      known = sent.version;
    });
    const seated = listener.credentials().token !== undefined;
    try {
      const reply = await table.call("watch", { watch, room, since: known, seated });
      return reply[0] === "refusal" ? JSON.parse(reply[1]).code : undefined;
    } catch {
      return "engine-stopped";
    } finally {
      watches.delete(watch);
    }
  }

  async function keepWatching() {
    while (listening) {
      const refusal = await watchOnce();
      if (!listening || !refusal) continue;
      if (refusal === "no-room") return listener.onGone();
      listener.onLost();
      await sleep(backoffMs(failures++));
    }
  }

  function cancel() {
    if (watches.delete(watch)) table.call("unwatch", watch).catch(() => {});
  }

  /** A tab that was frozen has missed the other tabs' news, and a new watch reads the store. */
  const wake = () => document.hidden || cancel();

  const warming = setTimeout(() => thinker.start(), THINKER_MS);
  document.addEventListener("visibilitychange", wake);
  keepWatching();
  return () => {
    listening = false;
    clearTimeout(warming);
    document.removeEventListener("visibilitychange", wake);
    cancel();
  };
}
