/** The transport to a server: HTTP for requests, and a WebSocket for listening. */

import { ApiError } from "./errors";
import { backoffMs, hedged, LATE_MS, type Timing } from "./retry";
import type { Answer, Call, Listener, Route, Transport } from "./transport";

/** A path's address beside the page. Parameters that the path does not name go in the query. */
function apiUrl(path: string, params: object = {}): string {
  const query = new URLSearchParams();
  let filled = path;
  for (const [name, value] of Object.entries(params)) {
    if (path.includes(`{${name}}`)) filled = filled.replace(`{${name}}`, encodeURIComponent(value));
    else if (value !== undefined) query.set(name, value);
  }
  const url = new URL(`.${filled}`, location.href);
  url.search = query.toString();
  return url.href;
}

const QUICK: Timing = { repeatMs: 2000, timeoutMs: 20_000 };
/** For work that takes the server a few seconds. */
const LONG: Timing = { repeatMs: 4000, timeoutMs: 20_000 };
/** A file may be large, and the server must replay it. */
const FILE: Timing = { repeatMs: 4000, timeoutMs: 180_000 };
/** A slow server reads at least this much of a file in a millisecond. */
const BYTES_PER_MS = 50;

const SLOW: { [R in Route]?: Timing } = {
  "GET /api/rooms/{id}/hint": LONG,
  "GET /api/rooms/{id}/replay": LONG,
  "GET /api/shelf": { ...FILE, repeatMs: 20_000 },
};

/** A file is sent again only after the time that one of its size may take. */
export function timingOf(route: Route, body: unknown): Timing {
  if (!(body instanceof Blob)) return SLOW[route] ?? QUICK;
  return { ...FILE, repeatMs: FILE.repeatMs + body.size / BYTES_PER_MS };
}

const NO_SUCH_ROOM = 4404;
/** What the server sends after 1.5 s without news. A page cannot see the protocol's own pings. */
const HEARTBEAT = "{}";
/** A socket that is silent for so long, or takes so long to open, is given up. */
const SILENCE_MS = 3250;
/** A page that was busy may have messages queued behind its timer. They get this long to arrive. */
const GRACE_MS = 250;

/** Listen to a room. The socket reconnects by itself, also when it has died without being closed. */
function listen(id: string, listener: Listener): () => void {
  let socket: WebSocket | undefined;
  let timer: number | undefined;
  let failures = 0;

  function after(ms: number, act: () => void) {
    clearTimeout(timer);
    timer = window.setTimeout(act, ms);
  }

  const awaitMessage = () => after(SILENCE_MS, () => after(GRACE_MS, lose));

  /** A socket that is still opening is closed too, since it blocks any other to the same host. */
  function disconnect() {
    clearTimeout(timer);
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = undefined;
  }

  function lose() {
    disconnect();
    after(backoffMs(failures++), connect);
    listener.onLost();
  }

  function connect() {
    let known = listener.since();
    const url = apiUrl("/api/rooms/{id}/live", { id, since: known, beat: 1 });
    socket = new WebSocket(url.replace(/^http/, "ws"));
    awaitMessage();
    socket.onopen = () => {
      socket?.send(JSON.stringify(listener.credentials()));
      awaitMessage();
    };
    socket.onclose = ({ code }) => (code === NO_SUCH_ROOM ? gone() : lose());
    socket.onmessage = ({ data }) => {
      awaitMessage();
      if (data === HEARTBEAT) return;
      const room = JSON.parse(data);
      failures = 0;
      listener.onRoom(room, room.version < known);
      known = room.version;
    };
  }

  function gone() {
    stop();
    listener.onGone();
  }

  function stop() {
    disconnect();
    removeEventListener("offline", lose);
  }

  addEventListener("offline", lose);
  connect();
  return stop;
}

/** What a proxy answers by itself: to a large file, and while the server behind it is away. */
const PROXY_CODES: Record<number, string> = {
  413: "too-large",
  502: "offline",
  503: "offline",
  504: "offline",
};

function initOf(method: string, { token, keys, key, body }: Call): RequestInit {
  const isFile = body instanceof Blob;
  const headers: Record<string, string> = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  if (keys?.length) headers["Splashbox-Keys"] = keys.join(" ");
  if (key && method === "POST") headers["Idempotency-Key"] = key;
  if (body) headers["Content-Type"] = isFile ? "application/octet-stream" : "application/json";
  return { method, headers, body: isFile ? body : JSON.stringify(body), cache: "no-store" };
}

async function exchange(url: string, init: RequestInit): Promise<unknown> {
  let response: Response;
  let text: string;
  try {
    response = await fetch(url, init);
    text = await response.text();
  } catch {
    throw new ApiError("offline");
  }
  const { ok, status, headers } = response;
  const json = headers.get("content-type")?.split(";")[0] === "application/json";
  const answer = json && text ? JSON.parse(text) : text;
  if (ok) return answer;
  if (json) throw new ApiError(answer.code, answer.detail, answer.details);
  throw new ApiError(PROXY_CODES[status] ?? `HTTP ${status}`);
}

async function request<R extends Route>(route: R, call: Call<R>) {
  const [method, path] = route.split(" ") as [string, string];
  const url = apiUrl(path, call.params as object | undefined);
  const init = initOf(method, call as Call);
  const timing = timingOf(route, call.body);
  const late = setTimeout(() => call.onLate?.(), LATE_MS);
  try {
    return (await hedged((signal) => exchange(url, { ...init, signal }), timing)) as Answer<R>;
  } finally {
    clearTimeout(late);
  }
}

export const transport: Transport = { request, listen };
