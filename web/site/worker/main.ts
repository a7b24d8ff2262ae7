/** A worker's entry: starts Python, and carries values between the page and splashbox.device. */
import type { PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import type {
  Argument,
  FromWorker,
  Method,
  Methods,
  Role,
  ToWorker,
} from "../../src/client/device/protocol";
import { installer, receive, startPython } from "./python";
import { openStore } from "./store";

type Answering = {
  [Name in Method]?: (
    argument: Argument<Name>,
  ) => Promise<ReturnType<Methods[Name]>> | ReturnType<Methods[Name]>;
};

const STORE_CHECK_MS = 2000;

const send = (message: FromWorker) => postMessage(message);

/** A copy of a Python value. Its proxy would otherwise keep the original alive. */
function copied<T>(proxy: PyProxy): T {
  const value = proxy.toJs();
  proxy.destroy();
  return value;
}

async function tableMethods(python: PyodideAPI): Promise<Answering> {
  const thinking = new Map<number, (outcome?: Uint8Array) => void>();
  let jobs = 0;
  const think = (job: PyProxy) =>
    new Promise((resolve) => {
      thinking.set(++jobs, resolve);
      send({ type: "job", job: jobs, pickled: job.toJs() });
    });
  const onRoom = (watch: number, room: string) => send({ type: "room", watch, room });
  const transact = openStore(
    (failure) => send({ type: "storage", failure }),
    (room, version) => host.table.hear(room, version),
  );

  const { Host } = python.pyimport("splashbox.device.host");
  const host = Host(transact, installer(python), think, onRoom);
  await host.start();
  python.globals.set("host", host);
  // A lost connection may go unannounced. Reading finds it out before a move needs the store.
  setInterval(() => transact("read", JSON.stringify(["", 0])), STORE_CHECK_MS);
  return {
    request: async ({ route, params, seated, body, key }) =>
      copied(await host.request(route, JSON.stringify(params), seated, body, key)),
    watch: async ({ watch, room, since, seated, idleSeconds }) =>
      copied(await host.watch(watch, room, since, seated, idleSeconds)),
    unwatch: (watch) => host.unwatch(watch),
    thought({ job, outcome }) {
      thinking.get(job)?.(outcome);
      thinking.delete(job);
      return undefined;
    },
  };
}

function thinkerMethods(python: PyodideAPI): Answering {
  const { think } = python.pyimport("splashbox.device.runner");
  const install = installer(python);
  return { think: async (job) => copied(await think(job, install)) };
}

/** What is answered while Python starts. */
let methods: Answering = { ping: () => undefined, give: receive };

const started = startPython().then(async (python) => {
  Object.assign(self, { python }); // For the browser's console, and for tests.
  const isTable = (self.name as Role) === "table";
  const ofRole = isTable ? await tableMethods(python) : thinkerMethods(python);
  methods = { ...methods, ...ofRole, ping: () => python.runPythonAsync("None") };
  send({ type: "loading", parts: [] });
});

self.onmessage = async ({ data: { id, method, argument } }: MessageEvent<ToWorker>) => {
  if (!methods[method]) await started;
  send({ type: "answer", id, value: await methods[method]?.(argument as never) });
};

// An error makes the page replace the worker. A rejection, such as Pyodide's fatal error, must too.
self.onunhandledrejection = (event) => {
  event.preventDefault();
  reportError(event.reason);
};

// No event tells a page that its worker was killed, but it can wait for the worker's lock.
const name = `splashbox-worker-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
navigator.locks
  ?.request(name, () => new Promise(() => send({ type: "lock", name })))
  .catch(() => {});
