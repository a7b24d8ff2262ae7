import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { IceBoardProps, IcePosition } from "../types";
import { animate, type Progress } from "./animate";

/** Animates the steps that the shell plays. `arrived` is the position after the latest one. */
export function useAnimation(animator: IceBoardProps["animator"], position: IcePosition) {
  const animation = useSignal<Progress | null>(null);
  const arrived = useRef(position);
  useLayoutEffect(() => {
    const closing = new AbortController();
    animator.current = async (step) => {
      await animate(step, animation, closing.signal);
      arrived.current = step.after.position;
    };
    return () => closing.abort();
  }, [animator]);
  return { animation, arrived };
}
