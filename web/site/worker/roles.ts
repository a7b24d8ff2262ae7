/** The two workers' methods. They only carry values between the page and splashbox.device. */
import type { PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import type { Methods, News } from "../../src/client/device/protocol";
import { news, transact } from "./store";

type Install = (module: string) => unknown;

type Answering<Names extends keyof Methods> = {
  [Name in Names]: (
    argument: Parameters<Methods[Name]>[0],
  ) => Promise<ReturnType<Methods[Name]>> | ReturnType<Methods[Name]>;
};

/** A copy of a Python value. Its proxy would otherwise keep the original alive. */
function copied<T>(proxy: PyProxy): T {
  const value = proxy.toJs();
  proxy.destroy();
  return value;
}

export async function tableMethods(
  python: PyodideAPI,
  install: Install,
  send: (news: News) => void,
): Promise<Answering<"request" | "watch" | "unwatch" | "thought">> {
  const thinking = new Map<number, (outcome?: Uint8Array) => void>();
  let jobs = 0;
  const think = (job: PyProxy) =>
    new Promise((resolve) => {
      thinking.set(++jobs, resolve);
      send({ type: "job", job: jobs, pickled: job.toJs() });
    });
  const onRoom = (watch: number, room: string) => send({ type: "room", watch, room });

  const host = python.pyimport("splashbox.device.host").Host(transact, install, think, onRoom);
  await host.start();
  python.globals.set("host", host);
  news.onmessage = ({ data: [room, version] }) => host.table.hear(room, version ?? undefined);
  return {
    request: async ({ operation, params, seated, body, key }) =>
      copied(await host.request(operation, JSON.stringify(params), seated, body, key)),
    watch: async ({ watch, room, since, seated }) =>
      copied(await host.watch(watch, room, since, seated)),
    unwatch: (watch) => host.unwatch(watch),
    thought({ job, outcome }) {
      thinking.get(job)?.(outcome);
      thinking.delete(job);
      return undefined;
    },
  };
}

export function thinkerMethods(python: PyodideAPI, install: Install): Answering<"think"> {
  const { think } = python.pyimport("splashbox.device.jobs");
  return { think: async (job) => copied(await think(job, install)) };
}
