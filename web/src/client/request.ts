/** One request to the table, repeated safely while the table cannot be reached or cannot save. */
import { transport } from "#transport";
import { sleep } from "../base/sleep";
import { ApiError, isTemporary } from "./errors";
import { credentials, randomKey } from "./keys";
import { backoffMs } from "./retry";
import type { Answer, Call, Operation } from "./transport";
import { beginWait } from "./waits";

export interface Options {
  /** Show none of this device's keys, as a watcher does. */
  anonymous?: boolean;
  /** Asked after each temporary failure: whether to try again. By default there are three tries. */
  retry?(tries: number): boolean;
  /** Told of each temporary failure and late answer. By default a late answer shows a notice. */
  onDelay?(error: ApiError): void;
}

/** Every try carries the same idempotency key, so the request takes effect at most once. */
export async function request<Name extends Operation>(
  operation: Name,
  call: Call<Name> = {},
  { anonymous, retry = (tries) => tries < 3, onDelay }: Options = {},
): Promise<Answer<Name>> {
  let endWait: (() => void) | undefined;
  function onLate() {
    if (onDelay) onDelay(new ApiError("offline"));
    else endWait ??= beginWait();
  }
  const repeatable = { ...(!anonymous && credentials()), ...call, key: randomKey(), onLate };
  try {
    for (let tries = 1; ; tries++) {
      try {
        return await transport.request(operation, repeatable);
      } catch (error) {
        if (!isTemporary(error) || !retry(tries)) throw error;
        onDelay?.(error);
        await sleep(backoffMs(tries));
      }
    }
  } finally {
    endWait?.();
  }
}
