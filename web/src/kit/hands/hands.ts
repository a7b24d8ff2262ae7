/** Taps, drags and holds for a board. Buttons need none of this: `listen.ts` covers them all. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isOver, type Surface, surfaces } from "./targets";
import type { Point } from "./touches";

/** A board calls it when its targets change by themselves. */
export { changeScreen } from "./listen";
export type { Point };

type Target = RefObject<Element | null>;

/** Points are in CSS pixels from the top left corner of the element. */
export interface Gestures {
  /** A finger has come down, or with null it has lifted or slid off. For previews only. */
  onPress?(point: Point | null): void;
  /** At the place where the finger landed. */
  onTap?(point: Point): void;
  /** Only one finger drags at a time. The element needs `touch-action: none`, or it scrolls. */
  onDrag?(point: Point, start: Point): void;
  /** The finger has come up at a point, or with null the drag was interrupted. */
  onDragEnd?(point: Point | null): void;
}

/** Register an element, once, with handlers that stay those of the latest render. */
function useSurface<Handlers>(
  target: Target,
  handlers: Handlers,
  make: (element: Element, latest: { current: Handlers }) => Surface,
): void {
  const latest = useRef(handlers);
  latest.current = handlers;
  useLayoutEffect(() => {
    const element = target.current;
    if (element && !surfaces.has(element)) surfaces.set(element, make(element, latest));
  });
}

/**
 * Take every press on an element, by finger or mouse. Unseen buttons inside it are then clicked
 * only by keyboards and screen readers; a `.button` or `.pressable` keeps its own taps.
 */
export function useHands(target: Target, gestures: Gestures): void {
  useSurface(target, gestures, (element, latest) => {
    let presser: number | undefined;
    let dragger: number | undefined;
    const within = ({ x, y }: Point) => {
      const { left, top } = element.getBoundingClientRect();
      return { x: x - left, y: y - top };
    };
    const endPress = (id: number) => {
      if (id !== presser) return;
      presser = undefined;
      latest.current.onPress?.(null);
    };
    const end = (id: number, point: Point | null) => {
      endPress(id);
      if (id !== dragger) return;
      dragger = undefined;
      latest.current.onDragEnd?.(point);
    };
    return {
      down(contact) {
        presser = contact.id;
        latest.current.onPress?.(within(contact));
      },
      drag(contact, start) {
        endPress(contact.id);
        dragger = contact.id;
        latest.current.onDrag?.(within(contact), within(start));
      },
      up(contact, tap) {
        end(contact.id, within(contact));
        if (tap) latest.current.onTap?.(within(tap));
      },
      cancel: (id) => end(id, null),
    };
  });
}

export interface Hold {
  onPress(): void;
  /** It was let go on the button. */
  onRelease(): void;
  /** The finger slid off, the focus left, or another screen appeared. */
  onCancel(): void;
}

/**
 * A button that is held by finger, mouse, Enter or Space. Spread the result on it. Its own
 * `onClick` is then called only by a screen reader, which cannot hold.
 */
export function useHold(target: Target, hold: Hold) {
  /** A pointer's id, or a key. */
  const holder = useRef<number | string | null>(null);
  const begin = (by: number | string) => {
    if (holder.current === null) hold.onPress();
    holder.current = by;
  };
  const end = (by: number | string | null, released: boolean) => {
    if (by === null || by !== holder.current) return;
    holder.current = null;
    if (released) hold.onRelease();
    else hold.onCancel();
  };
  useSurface(target, { begin, end }, (element, latest) => ({
    down: ({ id }) => latest.current.begin(id),
    drag: (contact) => isOver(element, contact) || latest.current.end(contact.id, false),
    up: (contact) => latest.current.end(contact.id, isOver(element, contact)),
    cancel: (id) => latest.current.end(id, false),
  }));
  const onKey = (act: (event: KeyboardEvent) => void) => (event: KeyboardEvent) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    act(event);
  };
  return {
    onKeyDown: onKey(({ key, repeat }) => repeat || begin(key)),
    onKeyUp: onKey(({ key }) => end(key, true)),
    onBlur: () => typeof holder.current === "string" && end(holder.current, false),
  };
}
