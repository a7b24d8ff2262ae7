/** The space that the board has, and which part of a magnified board is seen in it. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "./layout";

/** An element's width and height in pixels, kept current. */
export function useSize(element: RefObject<HTMLElement | null>): Point {
  const [size, setSize] = useState({ x: 1, y: 1 });
  useLayoutEffect(() => {
    const measured = element.current;
    if (!measured) return;
    const measure = () => setSize({ x: measured.clientWidth || 1, y: measured.clientHeight || 1 });
    const observer = new ResizeObserver(measure);
    observer.observe(measured);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** For an element that scrolls to keep a point of the board in its middle. */
export function useFollowing(point: Point | undefined, scale: number) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const lens = element.current;
    if (!lens || !point) return;
    lens.scrollTo(point.x * scale - lens.clientWidth / 2, point.y * scale - lens.clientHeight / 2);
  }, [point, scale]);
  return element;
}
