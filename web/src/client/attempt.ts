import { useSignal } from "@preact/signals";
import { errorText } from "./api";

/** Runs one request at a time, however often it is tapped for, and keeps why it failed. */
export function useAttempt() {
  const busy = useSignal(false);
  const errorMessage = useSignal("");
  const clearErrorMessage = () => {
    errorMessage.value = "";
  };
  async function attempt(work: () => Promise<unknown>, explain = errorText): Promise<void> {
    if (busy.peek()) return;
    busy.value = true;
    clearErrorMessage();
    try {
      await work();
    } catch (error) {
      errorMessage.value = explain(error);
    } finally {
      busy.value = false;
    }
  }
  return { attempt, busy: busy.value, errorMessage: errorMessage.value, clearErrorMessage };
}
