/** One request to the table, repeated safely while the table cannot be reached or cannot save. */
import { transport } from "#transport";
import { ApiError, isTemporary } from "./errors";
import { randomKey } from "./keys";
import { backoffMs, pause } from "./retry";
import type { Answer, Call, Operation } from "./transport";

export interface Options {
  /**
   * Asked after each temporary failure: whether to try again. By default there are three tries.
   * It is also told, with 0 tries, when an answer is late.
   */
  retry?(error: ApiError, tries: number): boolean;
}

/** Every try carries the same idempotency key, so the request takes effect at most once. */
export async function request<Name extends Operation>(
  operation: Name,
  call: Call<Name> = {},
  { retry = (_, tries) => tries < 3 }: Options = {},
): Promise<Answer<Name>> {
  const onLate = () => retry(new ApiError("offline"), 0);
  const whole = { ...call, key: randomKey(), onLate };
  for (let tries = 1; ; tries++) {
    try {
      return await transport.request(operation, whole);
    } catch (error) {
      if (!isTemporary(error) || !retry(error, tries)) throw error;
      await pause(backoffMs(tries));
    }
  }
}
