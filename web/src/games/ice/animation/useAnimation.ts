import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { useAnimator } from "../../../kit";
import type { IceBoardProps } from "../types";
import { animate, type Progress } from "./animate";

/** Animates the steps that the shell plays. `arrived` is the position after the latest one. */
export function useAnimation(props: IceBoardProps) {
  const animation = useSignal<Progress | null>(null);
  const arrived = useRef(props.scene.position);
  useAnimator(props, async (step, closed) => {
    await animate(step, animation, closed);
    arrived.current = step.after.position;
  });
  return { animation, arrived };
}
