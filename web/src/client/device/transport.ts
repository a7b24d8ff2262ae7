/** The site's transport: the table runs in a worker of this page. */
import { route } from "../../base/routes";
import { sleep } from "../../base/sleep";
import { ApiError } from "../errors";
import { hasJustReloaded } from "../reload";
import { backoffMs } from "../retry";
import type { Answer, Call, Listener, Route, Transport } from "../transport";
import { account, askToPersist, notes, storageMessage } from "./account";
import { downloadCatalogue, downloadPart } from "./downloads";
import { onTableStopped, table, thinker, watches } from "./engine";
import { keepOffline } from "./offline";
import type { Question, Reply, StorageFailure } from "./protocol";
import { type Holds, isAwaited, mountWaiting, shownWhileWaiting } from "./Waiting";

/** The thinker starts a little after a game does, so that the first hint need not wait for it. */
const THINKER_MS = 6000;
/** The offline copy is fetched this long after the engine, so that the first game comes between. */
const COPY_MS = 1000;

/** What a request holds up, where that is not the screen. */
const HOLDS: { [R in Route]?: Holds } = {
  "GET /api/rooms": "background",
  "GET /api/household": "background",
  "GET /api/household/news": "background",
  "GET /api/household/contents": "background",
  "POST /api/household/contents": "background",
  "POST /api/help": "background",
  "POST /api/rules": "background",
  "GET /api/shelf/progress": "background",
  "POST /api/rooms/{id}/events": "move",
  "POST /api/shelf": "file",
  "POST /api/records": "file",
};

/** The table's refusal because games cannot be saved, in the account's words for its cause. */
class StorageRefusal extends ApiError {
  override get line() {
    return { id: storageMessage(this.details.cause as StorageFailure) };
  }
}

function refusalOf(json: string): ApiError {
  const { code, detail, details } = JSON.parse(json);
  if (code === "store-unavailable") return new StorageRefusal(code, detail, details);
  // On the site, "busy" means that the job has failed, so asking again would not help.
  return code === "busy" ? new ApiError("engine-stopped") : new ApiError(code, detail, details);
}

/** The background questions that were given up. The page would repeat them by itself for ever. */
const deadly = new Set<string>();

/** A question's key makes it safe to ask again, whatever a dead worker had done. */
async function ask(question: Question, holds: Holds, signal: AbortSignal): Promise<Reply> {
  const text = holds === "background" && JSON.stringify({ ...question, key: undefined });
  if (text && deadly.has(text)) throw new ApiError("engine-stopped");
  try {
    return await table.ask("request", () => question, { bytes: question.body?.length, signal });
  } catch {
    if (text && !signal.aborted) deadly.add(text);
    throw new ApiError("engine-stopped");
  }
}

async function request(route: Route, { params, body, token, key }: Call) {
  if (route === "GET /api/catalogue") return shownWhileWaiting("screen", downloadCatalogue);
  if (route === "POST /api/rooms" || route === "POST /api/shelf") askToPersist();
  const question: Question = {
    route,
    params: params ?? {},
    seated: token !== undefined,
    body: body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : JSON.stringify(body),
    key,
  };
  const holds = HOLDS[route] ?? "screen";
  const reply = await shownWhileWaiting(holds, (signal) => ask(question, holds, signal));
  if (reply[0] === "refusal") throw refusalOf(reply[1]);
  return reply[0] === "json" ? JSON.parse(reply[1]) : reply[1];
}

let watchesBegun = 0;

function listen(room: string, listener: Listener): () => void {
  const opened = listener.since();
  let known = opened;
  // A robot that had paused before a reload does not pause again.
  let changedAt = hasJustReloaded() ? -Infinity : performance.now();
  let watch = 0;
  let refusals = 0;
  const leaving = new AbortController();

  function onRoom(json: string) {
    const sent = JSON.parse(json);
    if (sent.version > known) {
      changedAt = performance.now();
      table.forgive("watch");
    }
    refusals = 0;
    listener.onRoom(sent, sent.version < known);
    known = sent.version;
  }

  const watching = () => ({
    watch,
    room,
    since: listener.since(),
    seated: listener.credentials().token !== undefined,
    idleSeconds: (performance.now() - changedAt) / 1000,
  });

  /** A watch outlives its workers. It ends when it is cancelled or refused. */
  async function keepWatching() {
    while (!leaving.signal.aborted) {
      watch = ++watchesBegun;
      watches.set(watch, onRoom);
      const reply = await table.ask("watch", watching, { signal: leaving.signal });
      watches.delete(watch);
      if (reply[0] !== "refusal") continue;
      if (refusalOf(reply[1]).code === "no-room") return listener.onGone();
      listener.onLost();
      await sleep(backoffMs(refusals++));
    }
  }

  /** A tab that was frozen has missed the other tabs' news, and a new watch reads the store. */
  const wake = () => document.hidden || table.tell("unwatch", watch);

  const warming = setTimeout(() => thinker.start(), THINKER_MS);
  document.addEventListener("visibilitychange", wake);
  keepWatching().catch(() => leaving.signal.aborted || onTableStopped(known > opened));
  return () => {
    leaving.abort();
    clearTimeout(warming);
    document.removeEventListener("visibilitychange", wake);
    watches.delete(watch);
    table.tell("unwatch", watch);
    account.stopped.value = table.state.peek() === "halted";
  };
}

export const transport: Transport = {
  request: <R extends Route>(route: R, call: Call<R>) =>
    request(route, call as Call) as Promise<Answer<R>>,
  listen,
  device: { notes },
};

// On a slow network the first screen comes first, then the engine, and then the offline copy.
addEventListener("load", () => {
  table.start();
  // The worker asks for its parts only once its script has run, and the line would be idle.
  downloadPart("interpreter");
});
const engineHasCome = new Promise((resolve) =>
  table.state.subscribe(
    (state) => ["running", "halted"].includes(state) && resolve(sleep(COPY_MS)),
  ),
);
keepOffline(engineHasCome, () => route.value.length === 0 && !isAwaited.value);
mountWaiting();
