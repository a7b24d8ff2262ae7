/** What the page and its workers say to each other. Both Python workers run one script. */

/** The table answers requests and keeps the games. The thinker runs robots, hints and curves. */
export type Role = "table" | "thinker";

/** The engine's large files. The page downloads each once, for every worker that asks for it. */
export interface Parts {
  interpreter: WebAssembly.Module;
  /** A zip of the modules that Python needs to start. */
  boot: ArrayBuffer;
  /** A zip of Splashbox, and of the other modules that it imports. */
  library: ArrayBuffer;
  numpy: ArrayBuffer;
  mujoco: ArrayBuffer;
}

export type Part = keyof Parts;

export interface Question {
  /** As a server would have it, such as "GET /api/rooms/{id}". */
  route: string;
  params: object;
  /** False for somebody who only watches. */
  seated: boolean;
  /** JSON, or the bytes of a file. */
  body?: string | Uint8Array;
  key?: string;
}

interface Watching {
  watch: number;
  room: string;
  since: number;
  seated: boolean;
  /** How long the room has been shown unchanged. */
  idleSeconds: number;
}

/** The JSON of a refusal, or else an answer as JSON, as plain text or as nothing. */
export type Reply = ["refusal" | "json" | "text", string] | ["nothing"];

/** What the page can ask of a worker. A job and its outcome are pickled. */
export interface Methods {
  /** Once Python has started, the answer comes from its event loop. */
  ping(nothing: undefined): undefined;
  give(file: { part: Part; content: Parts[Part] }): undefined;
  request(question: Question): Reply;
  /** Sends `room` messages, until it is cancelled or the room is refused. */
  watch(watching: Watching): Reply;
  unwatch(watch: number): undefined;
  think(job: Uint8Array): Uint8Array;
  /** Hands the table the outcome of a job, or none if the thinker failed at it. */
  thought(result: { job: number; outcome?: Uint8Array }): undefined;
}

export type Method = keyof Methods;
export type Argument<R extends Method> = Parameters<Methods[R]>[0];

export type ToWorker = {
  [R in Method]: { id: number; method: R; argument: Argument<R> };
}[Method];

/**
 * Why games cannot be saved: the device is full, the browser blocks this site's data, a newer
 * Splashbox has upgraded the store, or the connection to the store is lost.
 */
export type StorageFailure = "full" | "blocked" | "newer" | "lost";

/** What the table sends unasked. */
export type News =
  | { type: "room"; watch: number; room: string }
  | { type: "job"; job: number; pickled: Uint8Array }
  | { type: "storage"; failure: StorageFailure | null };

export type FromWorker =
  | News
  | { type: "answer"; id: number; value: unknown }
  /** The parts that the worker needs and is loading. None means that it is ready. */
  | { type: "loading"; parts: Part[] }
  /** The name of a lock that the worker holds for as long as it lives. */
  | { type: "lock"; name: string };

/** How far one version's offline copy has come. */
export type Copy =
  | { state: "ready" | "needs-network" | "unavailable" }
  | { state: "saving"; percent: number }
  /** The host lacks this file, or has changed it. */
  | { state: "wrong-file"; file: string }
  | { state: "no-room"; megabytes: number };

/** `script` is the address of a script of the page, which shows its version. */
export type ToServiceWorker = "take-over" | { script: string };

/** `isUpdate` if the copy is that of a version which has not taken over yet. */
export interface FromServiceWorker {
  copy: Copy;
  isUpdate: boolean;
}
