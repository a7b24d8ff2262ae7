/** What the page and its workers say to each other. Both workers run one script. */

/** The table answers requests and keeps the games. The thinker runs robots, hints and curves. */
export type Role = "table" | "thinker";

/** A worker is starting, or is adding a part to itself. */
export interface Loading {
  /** From 0 to 1. */
  share: number;
  /** Whether the last try failed. Another follows by itself. */
  stuck: boolean;
}

export interface Question {
  operation: string;
  params: object;
  /** False for somebody who only watches. */
  seated: boolean;
  /** JSON, or the bytes of a file. */
  body?: string | Uint8Array;
  key?: string;
}

/** The JSON of a refusal, or else an answer as JSON, as plain text or as nothing. */
export type Reply = ["refusal" | "json" | "text", string] | ["nothing"];

/** What the page can ask of a worker. A job and its outcome are pickled. */
export interface Methods {
  request(question: Question): Reply;
  /** Sends `room` messages, until it is cancelled or the room is refused. */
  watch(watching: { watch: number; room: string; since: number; seated: boolean }): Reply;
  unwatch(watch: number): undefined;
  think(job: Uint8Array): Uint8Array;
  /** Hands the table the outcome of a job, unless the thinker died. */
  thought(result: { job: number; outcome?: Uint8Array }): undefined;
}

export type ToWorker = {
  [Name in keyof Methods]: { id: number; method: Name; argument: Parameters<Methods[Name]>[0] };
}[keyof Methods];

/** What the table sends unasked. */
export type News =
  { type: "room"; watch: number; room: string } | { type: "job"; job: number; pickled: Uint8Array };

export type FromWorker =
  | News
  | { type: "answer"; id: number; value: unknown }
  | { type: "loading"; loading: Loading | null }
  /** The name of a lock that the worker holds for as long as it lives. */
  | { type: "lock"; name: string }
  | { type: "heartbeat" };

export const HEARTBEAT_MS = 2000;
