/** Starting Python, and adding NumPy or MuJoCo to it when a job first asks for them. */
import "./no-wasm-gc";
import loadMujoco from "@mujoco/mujoco";
import { type Lockfile, loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error The package has no types for this file.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import type { Argument, FromWorker, Part, Parts } from "../../src/client/device/protocol";
import { rigMaker } from "./rig";

const LIBRARY = "/lib/splashbox.zip";

/** The parts that are being loaded, and what takes each one's content. */
const loading = new Map<Part, (content: never) => void>();

const report = () => postMessage({ type: "loading", parts: [...loading.keys()] } as FromWorker);

/** Ask the page for a part. */
function need<Name extends Part>(part: Name): Promise<Parts[Name]> {
  const content = new Promise<Parts[Name]>((resolve) => loading.set(part, resolve));
  report();
  return content;
}

export function receive({ part, content }: Argument<"give">): undefined {
  loading.get(part)?.(content as never);
}

export async function startPython(): Promise<PyodideAPI> {
  const [interpreter, boot, library] = [need("interpreter"), need("boot"), need("library")];
  // Pyodide takes its two files only from `fetch`, and only warns if the browser cannot run them.
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  const { warn } = console;
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? await boot : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await interpreter;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  console.warn = (cause) => (cause instanceof Error ? reportError(cause) : warn(cause));
  const python = await loadPyodide({
    indexURL: new URL(".", location.href).href,
    lockFileContents: { info, packages: {} } as Lockfile,
    createPyodideModule,
  });
  self.fetch = fetch;
  WebAssembly.instantiateStreaming = instantiateStreaming;
  console.warn = warn;

  python.FS.writeFile(LIBRARY, new Uint8Array(await library));
  python.pyimport("sys").path.append(LIBRARY);
  loading.clear();
  return python;
}

/** Gives the function that makes the module `numpy` or `mujoco_wasm` importable. */
export function installer(python: PyodideAPI) {
  async function installNumpy(): Promise<Part> {
    const extractDir = python.pyimport("site").getsitepackages().get(0);
    python.unpackArchive(await need("numpy"), "zip", { extractDir });
    python.pyimport("numpy");
    return "numpy";
  }
  async function installMujoco(): Promise<Part> {
    const wasmBinary = await need("mujoco");
    python.registerJsModule("mujoco_wasm", { compile: rigMaker(await loadMujoco({ wasmBinary })) });
    return "mujoco";
  }
  const started: Record<string, Promise<void>> = {};
  return (module: string) => {
    started[module] ??= (module === "numpy" ? installNumpy() : installMujoco()).then((part) => {
      loading.delete(part);
      report();
    }, reportError);
    return started[module];
  };
}
