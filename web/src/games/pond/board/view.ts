import type { RefObject } from "preact";
import { useMemo } from "preact/hooks";
import { useSize } from "../../../kit";
import type { Aim } from "../input/aim";
import { flatCamera, solidCamera } from "../scene/camera";
import { withChosen, withOffers } from "../scene/offers";
import { stillOf, type View } from "../scene/snapshot";
import type { Position } from "../types";
import type { ViewMode } from "./SolidView";

interface Shown {
  mode: ViewMode;
  position: Position;
  aim: Aim | null;
  /** Of the animal in hand, as in `stillOf`. */
  height: number;
}

/** The view that is drawn and tapped. It stays the same object for as long as its picture does. */
export function useView(board: RefObject<Element | null>, shown: Shown): View {
  const { mode, position, aim, height } = shown;
  const size = useSize(board);
  const offered = useMemo(() => {
    const camera = (mode === "flat" ? flatCamera : solidCamera)(size.width, size.height);
    const view = { position, camera, snapshot: stillOf(position, aim?.point, height) };
    // Finding places for hidden animals is slow, so it waits for the final camera.
    return mode === "loading" ? view : { ...view, snapshot: withOffers(view) };
  }, [mode, size, position, aim?.point?.join(), height]);
  const chosen = aim?.piece?.name;
  return useMemo(
    () => ({ ...offered, snapshot: withChosen(offered.snapshot, chosen) }),
    [offered, chosen],
  );
}
