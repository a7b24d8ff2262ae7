/** From a position, an aim and the board's size to the view that is drawn and tapped. */

import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Aim } from "../input/aim";
import { type Camera, flatCamera, solidCamera } from "../scene/camera";
import { withChosen, withOffers } from "../scene/offers";
import { stillOf, type View } from "../scene/snapshot";
import type { Point } from "../scene/space";
import type { Position } from "../types";

export function useCamera(board: RefObject<HTMLElement | null>, flat: boolean): Camera {
  const [size, setSize] = useState<Point>([1, 1]);
  useLayoutEffect(() => {
    const element = board.current;
    if (!element) return;
    const measure = () => setSize([element.clientWidth || 1, element.clientHeight || 1]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [board]);
  return useMemo(() => (flat ? flatCamera : solidCamera)(...size), [flat, ...size]);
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
