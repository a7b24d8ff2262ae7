import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";

/** An element's size in pixels, kept current, and the same object until it changes. It starts at 1. */
export function useSize(element: RefObject<Element | null>): { width: number; height: number } {
  const [width, setWidth] = useState(1);
  const [height, setHeight] = useState(1);
  useLayoutEffect(() => {
    const measured = element.current;
    if (!measured) return;
    const measure = () => {
      setWidth(measured.clientWidth || 1);
      setHeight(measured.clientHeight || 1);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(measured);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return useMemo(() => ({ width, height }), [width, height]);
}
