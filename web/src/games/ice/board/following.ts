import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "./layout";

/** A ref for the box that a magnified board scrolls in, which keeps a point in its middle. */
export function useFollowing(point: Point | undefined, scale: number) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const lens = element.current;
    if (!lens || !point) return;
    lens.scrollTo(point.x * scale - lens.clientWidth / 2, point.y * scale - lens.clientHeight / 2);
  }, [point, scale]);
  return element;
}
