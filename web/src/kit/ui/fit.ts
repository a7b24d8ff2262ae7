import { useLayoutEffect, useRef } from "preact/hooks";

/** Type shrinks this far to keep its words whole, and then that far with words broken anywhere. */
const SMALLEST_PX = { normal: 11, anywhere: 8 };

/** Letters reach a pixel or two beyond their line, which is no overflow. */
const overflows = ({ scrollHeight, clientHeight, scrollWidth, clientWidth }: Element) =>
  scrollHeight > clientHeight + 3 || scrollWidth > clientWidth + 1;

function shrink(element: HTMLElement): void {
  for (const [overflowWrap, smallest] of Object.entries(SMALLEST_PX)) {
    Object.assign(element.style, { fontSize: "", overflowWrap });
    let size = Number.parseFloat(getComputedStyle(element).fontSize);
    while (size > smallest && overflows(element)) {
      size = Math.max(smallest, size * 0.92);
      element.style.fontSize = `${size}px`;
    }
    if (!overflows(element)) return;
  }
}

/** A ref for an element of limited size, whose type shrinks until its text fits. */
export function useFit<Box extends HTMLElement>(text: string) {
  const ref = useRef<Box>(null);
  useLayoutEffect(() => {
    const refit = () => ref.current && shrink(ref.current);
    // Also when the font is there already: by then a dialog around the element has opened.
    document.fonts.ready.then(refit);
    addEventListener("resize", refit);
    return () => removeEventListener("resize", refit);
  }, [text]);
  return ref;
}
