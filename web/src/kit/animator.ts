import { useLayoutEffect, useMemo } from "preact/hooks";
import type { BoardProps, GameTypes, Step } from "./game";

/** Have the shell play steps through `animate`. `closed` is aborted when the board is left. */
export function useAnimator<G extends GameTypes>(
  { animator }: Pick<BoardProps<G>, "animator">,
  animate: (step: Step<G>, closed: AbortSignal) => Promise<void>,
): void {
  const closing = useMemo(() => new AbortController(), []);
  useLayoutEffect(() => () => closing.abort(), [closing]);
  animator.current = (step) => animate(step, closing.signal);
}
