/** A worker's entry: starts Python, and answers the page. Its name is its role. */
import {
  type FromWorker,
  HEARTBEAT_MS,
  type Loading,
  type Role,
  type ToWorker,
} from "../../src/client/device/protocol";
import { installer, startPython } from "./python";
import { tableMethods, thinkerMethods } from "./roles";

const send = (message: FromWorker) => postMessage(message);
const report = (loading: Loading | null) => send({ type: "loading", loading });

async function start() {
  const python = await startPython(report);
  Object.assign(self, { python }); // For the browser's console, and for tests.
  const install = installer(python, report);
  const methods =
    (self.name as Role) === "table"
      ? await tableMethods(python, install, send)
      : thinkerMethods(python, install);
  report(null);
  return methods as Record<string, (argument: unknown) => unknown>;
}

const started = start();

// An error that gets this far makes the page replace the worker.
started.catch(reportError);
self.onmessage = ({ data: { id, method, argument } }: MessageEvent<ToWorker>) =>
  started
    .then((methods) => methods[method]?.(argument))
    .then((value) => send({ type: "answer", id, value }), reportError);

setInterval(() => send({ type: "heartbeat" }), HEARTBEAT_MS);

// No event tells a page that its worker was killed, but it can wait for the worker's lock.
const name = `splashbox-worker-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
navigator.locks
  ?.request(name, () => new Promise(() => send({ type: "lock", name })))
  .catch(() => {});
