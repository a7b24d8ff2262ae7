/** Taps and drags on the board, by finger or mouse. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Point, useHands } from "../../../kit";
import * as sounds from "../animation/sounds";
import { type Drag, dragFrom, readTap, type Targets } from "../input/taps";
import type { Aim, Turn } from "../types";
import { guide, kindAtHand, prompt } from "../words/prompts";

/** `suggested` is what a hint or the tutorial points at. */
export function useTouch(
  board: RefObject<Element | null>,
  turn: Turn,
  targets: Targets,
  suggested: Aim | null,
): void {
  const { scene, active, aim, aimAt, refuse } = turn;
  /** Another finger can take over from one that rests, so a drag is known by its start. */
  const drag = useRef<{ start: Point; aimAt: Drag | null } | null>(null);
  useLayoutEffect(() => {
    drag.current = null;
  }, [active]);

  useHands(board, {
    onAim({ x, y }) {
      if (!active) return;
      const tapped = readTap(targets, [x, y], suggested);
      if (typeof tapped !== "string") {
        aimAt(tapped);
        sounds.aimed();
        return;
      }
      const [kind, refusal] = [kindAtHand(scene.position), scene.position.why_not[tapped]];
      if (refusal) aimAt(null);
      else sounds.CALLS[kind]();
      // A tap on the animal in hand keeps the aim, and repeats what is to be done.
      refuse(refusal ?? guide(turn).prompt ?? prompt(scene), { kind });
    },
    onDrag({ x, y }, start) {
      if (!active) return;
      if (drag.current?.start.x !== start.x || drag.current.start.y !== start.y) {
        drag.current = { start, aimAt: dragFrom(targets, [start.x, start.y], aim) };
      }
      if (drag.current.aimAt) aimAt(drag.current.aimAt([x, y]));
    },
    onDragEnd() {
      drag.current = null;
    },
  });
}
