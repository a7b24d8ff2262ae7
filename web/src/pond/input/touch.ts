/** Taps and drags on the board, by finger or mouse. */

import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import { useHands } from "../../shell/hands/hands";
import type { View } from "../scene/snapshot";
import * as sounds from "../sounds";
import type { BoardProps } from "../types";
import { kindAtHand } from "../words/prompts";
import type { Aim } from "./aim";
import { dragFrom, readTap } from "./taps";

interface Aiming extends Pick<BoardProps, "active" | "refuse"> {
  view: View;
  aim: Aim | null;
  suggested: Aim | null;
  setAim(aim: Aim | null): void;
}

export function useTouch(board: RefObject<Element | null>, aiming: Aiming): void {
  const { active, refuse, view, aim, suggested, setAim } = aiming;
  const drag = useRef<ReturnType<typeof dragFrom> | null>(null);
  if (!active) drag.current = null;

  useHands(board, {
    onTap({ x, y }) {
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
      drag.current ??= dragFrom(view, [start.x, start.y], aim);
      setAim(drag.current([x, y]));
    },
    onDragEnd() {
      drag.current = null;
    },
  });
}
