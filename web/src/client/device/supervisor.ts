/**
 * Keeps one Python worker answering. A worker that dies or hangs is replaced, and the new one is
 * asked the open questions again. Every step is tried a limited number of times.
 */
import { batch, computed, signal } from "@preact/signals";
import type { Argument, FromWorker, Method, Methods, News, Part, Parts } from "./protocol";

const PING_MS = 500;
/**
 * How long Python may be silent, by the number of workers that have hung under an open question.
 * Only time tells long work from an endless loop, so the same work gets longer on its next try.
 */
const PATIENCE_MS = [4000, 12_000, 60_000];
/** A slow tablet works through at least this much of a file or a job in a millisecond. */
const BYTES_PER_MS = 200;
/** On a slow device WebKit is silent for most of a minute while it compiles. */
const COMPILING_MS = 90_000;
/** A question under which so many workers have ended is given up. So are so many failed starts. */
const MOST_TRIES = 3;
/** A worker that has answered for this long shows that no open watch ended the one before. */
const HEALTHY_MS = 15_000;
const RESTART_MS = 2000;

/** The supervisor has given up on a question, or on starting a worker at all. */
export class GivenUp extends Error {}

export interface Options {
  spawn(): Worker;
  download(part: Part): Promise<Parts[Part]>;
  /** How much of these parts has been downloaded, from 0 to 1. */
  shareArrived(parts: readonly Part[]): number;
  onNews?(news: News, sender: Worker): void;
  /** Told each time that the worker's script cannot be downloaded. */
  onUnreachable?(): void;
}

interface OpenQuestion {
  method: Method;
  argument(): unknown;
  bytes: number;
  /** Whether the present worker has been asked. */
  sent: boolean;
  deaths: number;
  hangs: number;
  resolve(value: never): void;
  reject(error: GivenUp): void;
}

/** The id of the messages whose answers nobody waits for. */
const UNAWAITED = 0;

export class Supervisor {
  /** "unreachable" while the worker's script cannot be downloaded, and "halted" after failed starts. */
  readonly state = signal<"starting" | "running" | "unreachable" | "halted">("starting");
  /** Whether any question is open. */
  readonly busy = signal(false);
  private readonly loadingParts = signal<readonly Part[]>([]);
  private readonly silentMs = signal(0);

  /** While the worker cannot answer, how much it has of what it needs, from 0 to 1. Else null. */
  readonly loading = computed(() => {
    const parts = this.loadingParts.value;
    if (parts.length) return this.options.shareArrived(parts);
    const answers = this.state.value === "running" && this.silentMs.value <= (PATIENCE_MS[0] ?? 0);
    return answers ? null : 0;
  });

  private readonly questions = new Map<number, OpenQuestion>();
  private asked = 0;
  private worker?: Worker;
  private hasRun = false;
  private failedStarts = 0;
  private healthyMs = 0;
  /** The longest recent silence that ended by itself, which shows how slow this device is. */
  private slowestMs = 0;
  private pings?: ReturnType<typeof setInterval>;
  private restart?: ReturnType<typeof setTimeout>;

  constructor(private readonly options: Options) {}

  /** Start a worker, unless one runs or is about to. */
  start(): void {
    if (this.worker || this.restart || this.state.peek() === "halted") return;
    const worker = this.options.spawn();
    worker.onmessage = ({ data }) => this.hear(worker, data);
    worker.onerror = (event) => {
      // A script that could not be downloaded gives an event without a message.
      this.hasRun ||= Boolean(event.message);
      this.onEnded(worker, "died");
    };
    this.worker = worker;
    this.hasRun = false;
    this.healthyMs = 0;
    this.pings = setInterval(() => this.ping(worker), PING_MS);
    this.sendQuestions();
  }

  /**
   * Ask until a worker answers, or reject with `GivenUp`. The question must be safe to repeat.
   * `argument` is called for each try, and an aborted question is not tried again.
   */
  ask<Name extends Method>(
    method: Name,
    argument: () => Argument<Name>,
    { bytes = 0, signal }: { bytes?: number; signal?: AbortSignal } = {},
  ): Promise<ReturnType<Methods[Name]>> {
    if (this.state.peek() === "halted") return Promise.reject(new GivenUp());
    const id = ++this.asked;
    signal?.addEventListener("abort", () => this.close(id)?.reject(new GivenUp()));
    return new Promise((resolve, reject) => {
      const tries = { sent: false, deaths: 0, hangs: 0 };
      this.questions.set(id, { method, argument, bytes, ...tries, resolve, reject });
      this.busy.value = true;
      this.start();
      this.sendQuestions();
    });
  }

  /** Say something that concerns only the present worker, or the given one. */
  tell<Name extends Method>(method: Name, argument: Argument<Name>, worker = this.worker): void {
    worker?.postMessage({ id: UNAWAITED, method, argument });
  }

  /** Note that these questions have got further, so earlier deaths no longer count against them. */
  forgive(method: Method): void {
    for (const question of this.questions.values()) {
      if (question.method === method) Object.assign(question, { deaths: 0, hangs: 0 });
    }
  }

  /** Let the next question start a worker again, after a halt. */
  allowStarts(): void {
    this.failedStarts = 0;
    this.state.value = "starting";
  }

  /** Change to a new worker, through no fault of any question. */
  replace(): void {
    this.stop("starting");
    this.start();
  }

  /** Questions that were open when a worker ended are sent singly, to find the one at fault. */
  private sendQuestions(): void {
    let suspects = 0;
    for (const [id, question] of this.questions) {
      const { method, deaths, sent } = question;
      const mustWait = deaths > 0 && method !== "watch" && suspects++ > 0;
      if (sent || mustWait || !this.worker) continue;
      question.sent = true;
      this.worker.postMessage({ id, method, argument: question.argument() });
    }
  }

  private close(id: number): OpenQuestion | undefined {
    const question = this.questions.get(id);
    this.questions.delete(id);
    this.busy.value = this.questions.size > 0;
    this.sendQuestions();
    return question;
  }

  private hear(worker: Worker, message: FromWorker): void {
    if (worker !== this.worker) return;
    if (this.loading.peek() !== 1 && this.state.peek() === "running") {
      this.slowestMs = Math.max(this.slowestMs, this.silentMs.peek());
    }
    this.silentMs.value = 0;
    this.hasRun = true;
    if (message.type === "answer") this.close(message.id)?.resolve(message.value as never);
    else if (message.type === "loading") this.onLoading(worker, message.parts);
    else if (message.type === "lock") {
      navigator.locks.request(message.name, () => this.onEnded(worker, "died")).catch(() => {});
    } else this.options.onNews?.(message, worker);
  }

  private onLoading(worker: Worker, parts: readonly Part[]): void {
    for (const part of parts.filter((part) => !this.loadingParts.peek().includes(part))) {
      this.options.download(part).then(
        (content) => this.tell("give", { part, content }, worker),
        () => this.onEnded(worker, "died"),
      );
    }
    batch(() => {
      this.loadingParts.value = parts;
      if (this.state.peek() === "running") return;
      this.state.value = parts.length ? "starting" : "running";
      if (!parts.length) this.failedStarts = 0;
    });
  }

  /** Counting ticks, and not reading a clock, leaves out the time that the tablet slept. */
  private ping(worker: Worker): void {
    if (document.hidden) return;
    if (this.silentMs.peek() === 0) {
      this.tell("ping", undefined);
      this.slowestMs *= 0.99;
      if (this.loading.peek() === null) this.healthyMs += PING_MS;
      if (this.healthyMs === HEALTHY_MS) this.forgive("watch");
    }
    this.silentMs.value = this.silentMs.peek() + PING_MS;
    if (this.silentMs.peek() > this.patienceMs()) this.onEnded(worker, "hung");
  }

  private patienceMs(): number {
    if (this.state.peek() !== "running" || this.loading.peek() === 1) return COMPILING_MS;
    const byQuestion = [...this.questions.values()].map(
      ({ hangs, bytes }) => (PATIENCE_MS[hangs] ?? 0) + bytes / BYTES_PER_MS,
    );
    return Math.max(PATIENCE_MS[0] ?? 0, 2 * this.slowestMs, ...byQuestion);
  }

  private stop(state: typeof this.state.value): void {
    this.worker?.terminate();
    this.worker = undefined;
    clearInterval(this.pings);
    for (const question of this.questions.values()) question.sent = false;
    batch(() => {
      this.state.value = state;
      this.loadingParts.value = [];
      this.silentMs.value = 0;
    });
  }

  private onEnded(worker: Worker, how: "died" | "hung"): void {
    if (worker !== this.worker) return;
    if (this.state.peek() === "running") {
      const asked = [...this.questions].filter(([, { sent }]) => sent);
      this.stop("starting");
      for (const [id, question] of asked) {
        if (how === "hung") question.hangs++;
        if (++question.deaths === MOST_TRIES) this.close(id)?.reject(new GivenUp());
      }
      if (this.questions.size) this.start();
    } else if (this.hasRun && ++this.failedStarts === MOST_TRIES) {
      this.stop("halted");
      for (const id of this.questions.keys()) this.close(id)?.reject(new GivenUp());
    } else {
      this.stop(this.hasRun ? "starting" : "unreachable");
      if (!this.hasRun) this.options.onUnreachable?.();
      this.restart = setTimeout(() => {
        this.restart = undefined;
        this.start();
      }, RESTART_MS);
    }
  }
}
