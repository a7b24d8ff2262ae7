/** The transport to a server: HTTP for requests, and a WebSocket for listening. */
import { apiUrl, ENDPOINTS } from "./endpoints";
import { ApiError } from "./errors";
import { listen } from "./socket";
import type { Answer, Call, Operation, Transport } from "./transport";

/** How long to wait for an answer. A file may be large, and the server must replay it. */
const TIMEOUT_MS = { message: 20_000, file: 180_000 };
/** What a proxy answers while the server behind it is away. */
const GATEWAY_STATUSES = [502, 503, 504];

function initOf(method: string, { token, key, body }: Call): RequestInit {
  const isFile = body instanceof Blob;
  const headers: Record<string, string> = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  if (key && method === "POST") headers["Idempotency-Key"] = key;
  if (body) headers["Content-Type"] = isFile ? "application/octet-stream" : "application/json";
  return { method, headers, body: isFile ? body : JSON.stringify(body), cache: "no-store" };
}

async function exchange(url: string, init: RequestInit): Promise<unknown> {
  let response: Response;
  let text: string;
  try {
    response = await fetch(url, init);
    text = await response.text();
  } catch {
    throw new ApiError("offline");
  }
  const { ok, status, headers } = response;
  const json = headers.get("content-type")?.split(";")[0] === "application/json";
  const answer = json && text ? JSON.parse(text) : text;
  if (ok) return answer;
  if (json) throw new ApiError(answer.code, answer.detail, answer.details);
  throw new ApiError(GATEWAY_STATUSES.includes(status) ? "offline" : "other", `HTTP ${status}`);
}

async function request<Name extends Operation>(operation: Name, call: Call<Name>) {
  const [method, path] = ENDPOINTS[operation as Operation];
  const init = initOf(method.toUpperCase(), call as Call);
  const abort = new AbortController();
  const timer = setTimeout(
    () => abort.abort(),
    TIMEOUT_MS[init.body instanceof Blob ? "file" : "message"],
  );
  try {
    const url = apiUrl(path, call.params as object | undefined);
    return (await exchange(url, { ...init, signal: abort.signal })) as Answer<Name>;
  } finally {
    clearTimeout(timer);
  }
}

export const transport: Transport = { request, listen };
