/** The transport to a server: HTTP for requests, and a WebSocket for listening. */

import { apiUrl, ENDPOINTS } from "./endpoints";
import { ApiError } from "./errors";
import { hedged } from "./hedge";
import { listen } from "./socket";
import { timingOf } from "./timing";
import type { Answer, Call, Operation, Transport } from "./transport";
import { LATE_MS } from "./waits";

/** What a proxy answers by itself: to a large file, and while the server behind it is away. */
const PROXY_CODES: Record<number, string> = {
  413: "too-large",
  502: "offline",
  503: "offline",
  504: "offline",
};

function initOf(method: string, { token, keys, key, body }: Call): RequestInit {
  const isFile = body instanceof Blob;
  const headers: Record<string, string> = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  if (keys?.length) headers["Splashbox-Keys"] = keys.join(" ");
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
  throw new ApiError(PROXY_CODES[status] ?? `HTTP ${status}`);
}

async function request<Name extends Operation>(operation: Name, call: Call<Name>) {
  const [method, path] = ENDPOINTS[operation as Operation];
  const url = apiUrl(path, call.params as object | undefined);
  const init = initOf(method.toUpperCase(), call as Call);
  const timing = timingOf(operation, call.body);
  const late = setTimeout(() => call.onLate?.(), LATE_MS);
  try {
    return (await hedged((signal) => exchange(url, { ...init, signal }), timing)) as Answer<Name>;
  } finally {
    clearTimeout(late);
  }
}

export const transport: Transport = { request, listen };
