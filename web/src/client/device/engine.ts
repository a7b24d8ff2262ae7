/** One Python worker as the page sees it: started when needed, and replaced when it dies. */
import { signal } from "@preact/signals";
import { type FromWorker, HEARTBEAT_MS, type Loading, type Methods, type News } from "./protocol";

/** The worker died before it answered. What it was asked may or may not have been done. */
export class WorkerDied extends Error {
  constructor(readonly hadStarted: boolean) {
    super("the worker died");
  }
}

const RESTART_MS = 3000;
/** On a slow device WebKit is silent for most of a minute while it compiles. */
const LOADING_SILENCE_MS = 180_000;

interface Options {
  spawn(): Worker;
  /** After so long a silence the worker counts as dead. Python is silent while it computes. */
  silenceMs: number;
  onNews?(news: News, sender: Worker): void;
}

export class Engine {
  /** Null once the worker is ready. */
  readonly loading = signal<Loading | null>({ share: 0, stuck: false });
  /** Whether anybody waits for an answer. */
  readonly busy = signal(false);

  private worker?: Worker;
  private hasStarted = false;
  private silentMs = 0;
  private timer?: ReturnType<typeof setInterval>;
  private calls = 0;
  private readonly unanswered = new Map<
    number,
    { resolve(value: never): void; reject(error: Error): void }
  >();

  constructor(private readonly options: Options) {}

  start(): Worker {
    if (this.worker) return this.worker;
    const worker = this.options.spawn();
    worker.onmessage = ({ data }) => this.hear(worker, data);
    worker.onerror = () => this.discard(worker);
    // Counting ticks, and not reading a clock, leaves out the time that the tablet slept.
    this.silentMs = 0;
    this.timer = setInterval(() => {
      this.silentMs += HEARTBEAT_MS;
      const limit = this.loading.value ? LOADING_SILENCE_MS : this.options.silenceMs;
      if (this.silentMs > limit) this.discard(worker);
    }, HEARTBEAT_MS);
    this.worker = worker;
    return worker;
  }

  call<Name extends keyof Methods>(
    method: Name,
    argument: Parameters<Methods[Name]>[0],
  ): Promise<ReturnType<Methods[Name]>> {
    const id = ++this.calls;
    this.start().postMessage({ id, method, argument });
    this.busy.value = true;
    return new Promise((resolve, reject) => this.unanswered.set(id, { resolve, reject }));
  }

  private hear(worker: Worker, message: FromWorker): void {
    if (worker !== this.worker) return;
    this.silentMs = 0;
    if (message.type === "answer") {
      this.unanswered.get(message.id)?.resolve(message.value as never);
      this.unanswered.delete(message.id);
      this.busy.value = this.unanswered.size > 0;
    } else if (message.type === "loading") {
      this.hasStarted ||= !message.loading;
      this.loading.value = message.loading;
    } else if (message.type === "lock") {
      navigator.locks.request(message.name, () => this.discard(worker));
    } else if (message.type !== "heartbeat") this.options.onNews?.(message, worker);
  }

  private discard(worker: Worker): void {
    if (worker !== this.worker) return;
    worker.terminate();
    clearInterval(this.timer);
    const stuck = !this.hasStarted;
    const calls = [...this.unanswered.values()];
    this.unanswered.clear();
    this.busy.value = false;
    this.worker = undefined;
    this.hasStarted = false;
    this.loading.value = { share: 0, stuck };
    // Callers try again at once, so one that could not even start makes them wait.
    setTimeout(
      () => {
        for (const { reject } of calls) reject(new WorkerDied(!stuck));
      },
      stuck ? RESTART_MS : 0,
    );
  }
}
