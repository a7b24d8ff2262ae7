/** The site's own downloads: fetched with progress, and again until they have arrived whole. */
import { computed, signal } from "@preact/signals";
import boot from "../../../site/built/boot.bin?url";
import catalogue from "../../../site/built/catalogue.json?url";
import library from "../../../site/built/library.bin?url";
import numpy from "../../../site/built/numpy.bin?url";
import mujoco from "../../../site/node_modules/@mujoco/mujoco/mujoco.wasm?url";
import interpreter from "../../../site/node_modules/pyodide/pyodide.asm.wasm?url";
import { sleep } from "../../base/sleep";
import type { Part, Parts } from "./protocol";

type Name = Part | "catalogue";

/** Each file's length. A compressing server's Content-Length would not count the same bytes. */
declare const BYTES: Record<Name, number>;

/** A download that brings nothing for this long counts as failing. */
const LATE_MS = 6000;
/** After this long it is given up, and begun again. */
const SILENCE_MS = 30_000;
const RETRY_MS = 2000;
/** The next part is asked for at this share of the one before, so that the line is never idle. */
const NEARLY = 0.95;

const gunzip = (response: Response) =>
  new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/** Browsers keep the compiled code of a response that is left as it came. */
function compile(response: Response) {
  const headers = { "Content-Type": "application/wasm" };
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
}

/** Each file's address, and how it is read while it arrives. */
const FILES: Record<Name, [url: string, read: (response: Response) => Promise<unknown>]> = {
  interpreter: [interpreter, compile],
  boot: [boot, gunzip],
  library: [library, gunzip],
  numpy: [numpy, gunzip],
  mujoco: [mujoco, (response) => response.arrayBuffer()],
  catalogue: [catalogue, (response) => response.json()],
};

/** With "wrong-file" the host has answered, but not with the file. */
export type Failure = "needs-network" | "wrong-file";

/** A worker's script fails with the same error whether the network or the host is at fault. */
export async function whyNoScript(url: string): Promise<Failure> {
  const answer = await fetch(url, { cache: "no-store" }).catch(() => null);
  const isScript = answer?.ok && answer.headers.get("Content-Type")?.includes("javascript");
  return answer && !isScript ? "wrong-file" : "needs-network";
}

const progress = signal<{ [Key in Name]?: { bytes: number; failure?: Failure } }>({});

/** Why a file is not arriving, if one is not. Another try follows by itself. */
export const downloadFailure = computed(
  () => Object.values(progress.value).find(({ failure }) => failure)?.failure,
);

/** How much of these parts has arrived, from 0 to 1. */
export function shareArrived(parts: readonly Part[]): number {
  const sum = (bytesOf: (part: Part) => number) => parts.reduce((a, b) => a + bytesOf(b), 0);
  return sum((part) => progress.value[part]?.bytes ?? 0) / sum((part) => BYTES[part]);
}

/** Resolves with the last byte. The content may take a little longer. */
async function fetchOnce(name: Name): Promise<{ content: Promise<unknown> }> {
  const [url, read] = FILES[name];
  const abort = new AbortController();
  let bytes = 0;
  let timers: number[] = [];
  let cause: Failure = "needs-network";
  const note = (failure?: Failure) => {
    progress.value = { ...progress.peek(), [name]: { bytes, failure } };
  };
  function awaitMore() {
    timers.forEach(clearTimeout);
    timers = [
      window.setTimeout(() => note("needs-network"), LATE_MS),
      window.setTimeout(() => abort.abort(), SILENCE_MS),
    ];
  }
  try {
    awaitMore();
    const response = await fetch(url, { signal: abort.signal });
    const reader = response.clone().body?.getReader();
    const content = read(response);
    content.catch(() => {}); // It fails too when the download does.
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      bytes += chunk.value.length;
      // A file that broke off before keeps failing until it has come further than then.
      if (bytes > (progress.peek()[name]?.bytes ?? 0) || bytes === BYTES[name]) note();
      awaitMore();
    }
    if (response.ok && bytes === BYTES[name]) return { content };
    cause = "wrong-file";
    throw new Error(`${name} came with status ${response.status} and ${bytes} bytes`);
  } catch (error) {
    bytes = Math.min(bytes, BYTES[name] - 1);
    note(cause);
    throw error;
  } finally {
    timers.forEach(clearTimeout);
  }
}

async function fetchWhole(name: Name) {
  for (;;) {
    try {
      return await fetchOnce(name);
    } catch {
      await sleep(RETRY_MS);
    }
  }
}

const contents = new Map<Name, Promise<unknown>>();
let line: Promise<unknown> = Promise.resolve();

function nearlyArrived(part: Part): Promise<void> {
  return new Promise((resolve) =>
    progress.subscribe(() => shareArrived([part]) >= NEARLY && resolve()),
  );
}

/** Parts come one after the other, so that Python starts while the last of them arrives. */
export function downloadPart(part: Part): Promise<Parts[Part]> {
  if (!contents.has(part)) {
    const content = line.then(async () => (await fetchWhole(part)).content);
    contents.set(part, content);
    line = nearlyArrived(part);
  }
  return contents.get(part) as Promise<Parts[Part]>;
}

let catalogueArrived: ReturnType<typeof fetchWhole> | undefined;

/** The build writes the catalogue, so that home and set-up need no engine. */
export async function downloadCatalogue(): Promise<unknown> {
  catalogueArrived ??= fetchWhole("catalogue");
  return (await catalogueArrived).content;
}
