/** Starting Python, and adding NumPy or MuJoCo to it when a job first asks for them. */
import { type Lockfile, loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error The package has no types for this file.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import type { Loading } from "../../src/client/device/protocol";
import { download } from "./downloads";
import { rigMaker } from "./rig";

type Report = (loading: Loading) => void;

/** How much of a wait is the download. Starting what was downloaded is the rest. */
const DOWNLOAD = 0.8;

const downloading = (report: Report) => (share: number, stuck: boolean) =>
  report({ share: share * DOWNLOAD, stuck });

function gunzipped(response: Response): Response {
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
}

/** Browsers keep the compiled code of a response that is left as it came. */
function asWasm(response: Response): Response {
  const headers = { "Content-Type": "application/wasm" };
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  return typed ? response : new Response(response.body, { headers });
}

export async function startPython(report: Report): Promise<PyodideAPI> {
  const files = await download(["interpreter", "library"], downloading(report));
  // Pyodide takes its two files only from `fetch`, and hangs if that fails.
  const { fetch, console } = self;
  self.fetch = async (url) =>
    String(url).endsWith(".wasm") ? asWasm(files.interpreter) : gunzipped(files.library);
  // It also only warns if the browser cannot run it.
  const { warn } = console;
  console.warn = (cause) => (cause instanceof Error ? reportError(cause) : warn(cause));
  const python = await loadPyodide({
    indexURL: new URL(".", location.href).href,
    lockFileContents: { info, packages: {} } as Lockfile,
    createPyodideModule,
  });
  self.fetch = fetch;
  console.warn = warn;
  report({ share: 0.95, stuck: false });
  return python;
}

/** Gives the function that makes the module `numpy` or `mujoco_wasm` importable. */
export function installer(python: PyodideAPI, report: (loading: Loading | null) => void) {
  const installers: Record<string, () => Promise<void>> = {
    async numpy() {
      const { numpy } = await download(["numpy"], downloading(report));
      const extractDir = python.pyimport("site").getsitepackages().get(0);
      python.unpackArchive(await gunzipped(numpy).arrayBuffer(), "zip", { extractDir });
      python.pyimport("numpy");
    },
    async mujoco_wasm() {
      const { mujoco } = await download(["mujoco"], downloading(report));
      const { default: load } = await import("@mujoco/mujoco");
      const loaded = await load({ wasmBinary: await mujoco.arrayBuffer() });
      python.registerJsModule("mujoco_wasm", { compile: rigMaker(loaded) });
    },
  };
  const started: Record<string, Promise<void> | undefined> = {};
  return (module: string) => {
    // A browser remembers a failed import, so only a new worker can try again.
    started[module] ??= installers[module]?.().then(() => report(null), reportError);
    return started[module];
  };
}
