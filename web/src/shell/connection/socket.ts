/** A room's live socket. It comes back by itself, and notices when it has died without a word. */
import type { Room } from "../api";
import { apiUrl } from "./endpoints";
import { backoffMs } from "./retry";
import type { Listener } from "./transport";

const NO_SUCH_ROOM = 4404;
/** After so long a silence the server is asked for a sign of life. Pages cannot see real pings. */
const QUIET_MS = 15_000;
const PATIENCE_MS = 8_000;

/** Listen to a room until the returned function is called. */
export function listen(id: string, listener: Listener): () => void {
  let socket: WebSocket | undefined;
  let timer: number | undefined;
  let failures = 0;

  function after(ms: number, act: () => void) {
    clearTimeout(timer);
    timer = window.setTimeout(act, ms);
  }

  function hangUp() {
    clearTimeout(timer);
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    const old = socket;
    socket = undefined;
    // Closing one that is still opening makes the browser complain.
    if (old?.readyState === WebSocket.CONNECTING) old.onopen = () => old.close();
    else old?.close();
  }

  function lose() {
    hangUp();
    listener.onLost();
    after(backoffMs(failures++), dial);
  }

  function greet() {
    socket?.send(JSON.stringify(listener.credentials()));
    after(PATIENCE_MS, lose);
  }

  function dial() {
    let known = listener.since();
    const url = apiUrl("/api/rooms/{id}/live", { id, since: known });
    socket = new WebSocket(url.replace(/^http/, "ws"));
    after(PATIENCE_MS, lose);
    socket.onopen = greet;
    socket.onclose = ({ code }) => (code === NO_SUCH_ROOM ? gone() : lose());
    socket.onmessage = ({ data }) => {
      const room: Room = JSON.parse(data);
      failures = 0;
      after(QUIET_MS, greet);
      listener.onRoom(room, room.version < known);
      known = room.version;
    };
  }

  /** After sleep a socket may look open and be dead, so ask at once. */
  function wake() {
    if (document.hidden) return;
    if (!socket) dial();
    else if (socket.readyState === WebSocket.OPEN) greet();
  }

  function gone() {
    stop();
    listener.onGone();
  }

  const signs = Object.entries({
    visibilitychange: wake,
    pageshow: wake,
    online: wake,
    offline: lose,
  });

  function stop() {
    hangUp();
    for (const [name, act] of signs) removeEventListener(name, act, true);
  }

  for (const [name, act] of signs) addEventListener(name, act, true);
  dial();
  return stop;
}
