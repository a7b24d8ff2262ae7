/** The engine's large files: fetched with progress, and again until they have arrived whole. */
import mujoco from "@mujoco/mujoco/mujoco.wasm?url";
import interpreter from "pyodide/pyodide.asm.wasm?url";
import numpy from "../built/numpy.bin?url";
import library from "../built/python.bin?url";

const URLS = { interpreter, library, numpy, mujoco };
export type FileName = keyof typeof URLS;

/** Each file's length. A compressing server's Content-Length would not count the same bytes. */
declare const BYTES: Record<FileName, number>;

const SILENCE_MS = 30_000;
const RETRY_MS = 2000;
const fetchFile = fetch.bind(self);

async function attempt(name: FileName, onBytes: (count: number) => void): Promise<Response> {
  const abort = new AbortController();
  const deadline = () => setTimeout(() => abort.abort(), SILENCE_MS);
  let timer = deadline();
  try {
    const response = await fetchFile(URLS[name], { signal: abort.signal });
    if (!response.ok) throw new Error(`${name} came with status ${response.status}`);
    const reader = response.clone().body?.getReader();
    let count = 0;
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      clearTimeout(timer);
      timer = deadline();
      count += chunk.value.length;
      onBytes(count);
    }
    if (count !== BYTES[name]) throw new Error(`${name} came with ${count} bytes`);
    return response;
  } finally {
    clearTimeout(timer);
  }
}

/** Fetch files side by side. `onProgress` gets the share of all their bytes that has come. */
export function download<Name extends FileName>(
  names: Name[],
  onProgress: (share: number, stuck: boolean) => void,
): Promise<Record<Name, Response>> {
  const total = names.reduce((sum, name) => sum + BYTES[name], 0);
  const counts = new Map<Name, number>();
  const failing = new Set<Name>();
  const tell = () =>
    onProgress([...counts.values()].reduce((a, b) => a + b, 0) / total, failing.size > 0);

  async function persist(name: Name): Promise<[Name, Response]> {
    for (;;) {
      try {
        const response = await attempt(name, (count) => {
          counts.set(name, count);
          failing.delete(name);
          tell();
        });
        return [name, response];
      } catch {
        failing.add(name);
        tell();
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  tell();
  return Promise.all(names.map(persist)).then(Object.fromEntries);
}
