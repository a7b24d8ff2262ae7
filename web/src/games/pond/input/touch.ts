/** Taps and drags on the board, by finger or mouse. */

import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import { type Point, useHands } from "../../../kit";
import type { View } from "../scene/snapshot";
import * as sounds from "../sounds";
import type { BoardProps } from "../types";
import { kindAtHand } from "../words/prompts";
import type { Aim } from "./aim";
import { type Drag, dragFrom, readTap } from "./taps";

interface Aiming extends Pick<BoardProps, "active" | "refuse"> {
  view: View;
  aim: Aim | null;
  suggested: Aim | null;
  setAim(aim: Aim | null): void;
}

export function useTouch(board: RefObject<Element | null>, aiming: Aiming): void {
  const { active, refuse, view, aim, suggested, setAim } = aiming;
  /** Another finger can take over from one that rests, so a drag is known by its start. */
  const drag = useRef<{ start: Point; aimAt: Drag | null } | null>(null);
  if (!active) drag.current = null;

  useHands(board, {
    onAim({ x, y }) {
      if (!active) return;
      const tapped = readTap(view, [x, y], suggested);
      const kind = kindAtHand(view.position);
      if (tapped === "held") {
        sounds.CALLS[kind]();
      } else if (typeof tapped === "string") {
        setAim(null);
        refuse(tapped, { kind });
      } else {
        setAim(tapped);
        sounds.aimed();
      }
    },
    onDrag({ x, y }, start) {
      if (!active) return;
      if (drag.current?.start.x !== start.x || drag.current.start.y !== start.y) {
        drag.current = { start, aimAt: dragFrom(view, [start.x, start.y], aim) };
      }
      if (drag.current.aimAt) setAim(drag.current.aimAt([x, y]));
    },
    onDragEnd() {
      drag.current = null;
    },
  });
}
