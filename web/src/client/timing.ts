/** How long a server's answer is awaited, and when a request that may be lost is made again. */
import type { Timing } from "./hedge";
import type { Operation } from "./transport";

const QUICK: Timing = { repeatMs: 2000, timeoutMs: 20_000 };
/** Work that takes the server a while, and should seldom be asked for twice. */
const THOUGHT: Timing = { repeatMs: 4000, timeoutMs: 20_000 };
/** A file may be large, and the server must replay it. */
const FILE: Timing = { repeatMs: 4000, timeoutMs: 180_000 };
/** A slow server reads at least this much of a file in a millisecond. */
const BYTES_PER_MS = 50;

const SLOW: { [Name in Operation]?: Timing } = {
  get_hint: THOUGHT,
  replay_room: THOUGHT,
  export_shelf: { ...FILE, repeatMs: 20_000 },
};

/** A file is sent again only after the time that one of its size may take. */
export function timingOf(operation: Operation, body: unknown): Timing {
  if (!(body instanceof Blob)) return SLOW[operation] ?? QUICK;
  return { ...FILE, repeatMs: FILE.repeatMs + body.size / BYTES_PER_MS };
}
