/** One request to the server, repeated safely while the server or the network is away. */
import type { Line } from "../game";
import { hasMessage, t, type Variables } from "../languages/messages";
import { sleep } from "../motion";
import { randomKey } from "./keys";

/** A refusal by the server, or with status 0 the lack of an answer. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail = "",
    readonly details: Record<string, unknown> = {},
  ) {
    super(detail);
  }

  /** The details that a message can name. */
  get variables(): Variables {
    const plain = (value: unknown) => (typeof value === "number" ? value : String(value));
    return Object.fromEntries(
      Object.entries(this.details).map(([key, value]) => [key, plain(value)]),
    );
  }

  /** The same for a caption. The server's English stands in for a code that the page lacks. */
  get line(): Line {
    const id = `error-${this.code}`;
    const variables = { ...this.variables, detail: this.message };
    return { id: hasMessage(id) ? id : "error-other", variables };
  }
}

/** Any failure as a sentence in the page's language. */
export function errorText(error: unknown): string {
  if (!(error instanceof ApiError)) return t("error-page");
  const text = t(error.line.id, error.line.variables);
  const { line } = error.details;
  return typeof line === "number" ? t("error-at-line", { line, text }) : text;
}

export interface Options {
  token?: string;
  /** Sent as JSON, unless it is a file. */
  body?: object;
  /** Asked after each passing failure: whether to try again. By default there are three tries. */
  retry?(error: ApiError, tries: number): boolean;
}

/** How long to wait for an answer. A file may be large, and the server must replay it. */
const PATIENCE_MS = { message: 20_000, file: 180_000 };
const PASSING = [0, 502, 503, 504];

/** The pause after so many failures. It is uneven, so that a classroom does not return at once. */
export function backoffMs(failures: number): number {
  return Math.min(4000, 250 * 2 ** failures) * (0.5 + Math.random() / 2);
}

async function once(path: string, init: RequestInit): Promise<unknown> {
  const abort = new AbortController();
  const timer = setTimeout(
    () => abort.abort(),
    PATIENCE_MS[init.body instanceof Blob ? "file" : "message"],
  );
  let response: Response;
  let text: string;
  try {
    response = await fetch(`/api${path}`, { ...init, cache: "no-store", signal: abort.signal });
    text = await response.text();
  } catch {
    throw new ApiError(0, "offline");
  } finally {
    clearTimeout(timer);
  }
  const { ok, status, headers } = response;
  const json = headers.get("content-type")?.split(";")[0] === "application/json";
  const answer = json && text ? JSON.parse(text) : text;
  if (ok) return answer;
  if (json) throw new ApiError(status, answer.code, answer.detail, answer.details);
  throw new ApiError(status, PASSING.includes(status) ? "offline" : "other", `HTTP ${status}`); // A proxy.
}

/** Every try of a POST carries the same idempotency key, so it takes effect at most once. */
export async function request<T>(method: string, path: string, options: Options = {}): Promise<T> {
  const { token, body, retry = (_, tries) => tries < 3 } = options;
  const isFile = body instanceof Blob;
  const headers: Record<string, string> = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  if (method === "POST") headers["Idempotency-Key"] = randomKey();
  if (body) headers["Content-Type"] = isFile ? "application/octet-stream" : "application/json";
  const init = { method, headers, body: isFile ? body : JSON.stringify(body) };
  for (let tries = 1; ; tries++) {
    try {
      return (await once(path, init)) as T;
    } catch (error) {
      const passing = error instanceof ApiError && PASSING.includes(error.status);
      if (!passing || !retry(error, tries)) throw error;
      await sleep(backoffMs(tries));
    }
  }
}
