import { useSignal } from "@preact/signals";
import { errorText } from "./api";

/** Runs one request at a time, however often it is tapped for, and keeps why it failed. */
export function useAttempt() {
  const busy = useSignal(false);
  const problem = useSignal("");
  const clearProblem = () => {
    problem.value = "";
  };
  async function attempt(work: () => Promise<unknown>, explain = errorText): Promise<void> {
    if (busy.peek()) return;
    busy.value = true;
    clearProblem();
    try {
      await work();
    } catch (error) {
      problem.value = explain(error);
    } finally {
      busy.value = false;
    }
  }
  return { attempt, busy: busy.value, problem: problem.value, clearProblem };
}
