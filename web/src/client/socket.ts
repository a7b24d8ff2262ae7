/** A room's WebSocket. It reconnects by itself, also when it has died without being closed. */
import type { Room } from "./api";
import { apiUrl } from "./endpoints";
import { backoffMs } from "./retry";
import type { Listener } from "./transport";

const NO_SUCH_ROOM = 4404;
/** What the server sends after 1.5 s without news. A page cannot see the protocol's own pings. */
const HEARTBEAT = "{}";
/** A socket that is silent for so long, or takes so long to open, is given up. */
const SILENCE_MS = 3250;
/** A page that was busy may have messages queued behind its timer. They get this long to arrive. */
const GRACE_MS = 250;

/** Listen to a room until the returned function is called. */
export function listen(id: string, listener: Listener): () => void {
  let socket: WebSocket | undefined;
  let timer: number | undefined;
  let failures = 0;

  function after(ms: number, act: () => void) {
    clearTimeout(timer);
    timer = window.setTimeout(act, ms);
  }

  const awaitMessage = () => after(SILENCE_MS, () => after(GRACE_MS, lose));

  /** One that is still opening is closed too: a browser opens no other to that host meanwhile. */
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
      const room: Room = JSON.parse(data);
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
