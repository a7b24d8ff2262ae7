/** From a position, an aim and the board's size to the view that is drawn and tapped. */

import type { RefObject } from "preact";
import { useMemo } from "preact/hooks";
import { useSize } from "../../shell/ui/size";
import type { Aim } from "../input/aim";
import { type Camera, flatCamera, solidCamera } from "../scene/camera";
import { withChosen, withOffers } from "../scene/offers";
import { stillOf, type View } from "../scene/snapshot";
import type { Position } from "../types";

export function useCamera(board: RefObject<HTMLElement | null>, flat: boolean): Camera {
  const { width, height } = useSize(board);
  return useMemo(() => (flat ? flatCamera : solidCamera)(width, height), [flat, width, height]);
}

/** The same object for as long as the picture is the same, so that nothing is drawn twice. */
export function useView(position: Position, camera: Camera, aim: Aim | null, height: number): View {
  const [point, chosen] = [aim?.point, aim?.piece?.name];
  const offered = useMemo(
    () => withOffers({ position, camera, snapshot: stillOf(position, point, height) }),
    [position, camera, point?.join(), height],
  );
  return useMemo(
    () => ({ position, camera, snapshot: withChosen(offered, chosen) }),
    [offered, chosen],
  );
}
