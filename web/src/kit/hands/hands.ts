/**
 * Puts `Touches` between the browser and the whole page.
 *
 * A browser makes no click while a second finger is down, and makes one for every accident. So a
 * finger's tap on a button is clicked from here, and the browser's own click is dropped. Clicks
 * that come with no pointer, from a keyboard or a screen reader, pass untouched. A board takes its
 * taps and drags with `useHands`, and a button that is held uses `useHold`.
 */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { access } from "../access";
import { type Contact, type Point, SLOP, type Surface, Touches } from "./touches";

/** A finger that lands this soon after a scroll only stops it. */
const SCROLLING_MS = 100;
/** The browser's click follows its pointer within this time. */
const CLICK_MS = 500;
/** How long a parent holds, where a child's tap must do nothing. */
export const HOLD_MS = 3000;
const BUTTONS = "button, a[href], summary, dialog, [type=radio], [type=checkbox]";

interface Receiver {
  surface?: Surface;
  button?: HTMLElement;
}

const touches = new Touches();
const surfaces = new WeakMap<Element, Surface>();
/** The presses under way, by their pointers' ids. */
const held = new Map<number, Receiver & { start: Point }>();
let lastScroll: Event | undefined;
let screen: { element?: Element; address?: string } = {};
/** The id of the mouse, while its button is down. */
let mouseId: number | undefined;
/** When a pointer last came up whose click is not wanted. */
let handledAt = Number.NEGATIVE_INFINITY;

/** Gives the surface that takes a press before anything on the page can, if one does. */
let surfaceOverAll: ((target: Element) => Surface | undefined) | undefined;

/** A single switch makes the whole screen one surface. */
export function takeAllPresses(surfaceAt: typeof surfaceOverAll): void {
  surfaceOverAll = surfaceAt;
}

/** A surface takes the presses on its unseen buttons, but not on those that are drawn. */
function receiverAt(target: Element): Receiver {
  const overAll = surfaceOverAll?.(target);
  if (overAll) return { surface: overAll };
  for (let node: Element | null = target; node; node = node.parentElement) {
    if (surfaces.has(node)) return { surface: surfaces.get(node) };
    if (node.matches(".button, .pressable, dialog")) break;
  }
  const button = target.closest<HTMLElement>(BUTTONS);
  // A dialog is the target of a press on its backdrop, and is not meant by one on its content.
  return button && (button === target || !button.matches("dialog")) ? { button } : {};
}

/** Whether a tap there can have no effect. */
function isInert(target: Element, { surface, button }: Receiver): boolean {
  if (button) return button.matches(":disabled, [aria-disabled=true]");
  return !surface && !target.closest("label, input, select, textarea");
}

const repeats = (target: Element) => target.closest("[data-repeats]") !== null;

function isOver(element: Element, { x, y }: Point, margin = SLOP): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
}

/** Whether a screen reader has made up a press on a button, to go with its click. */
export function isSimulated(target: Element, event: PointerEvent): boolean {
  if (!target.matches("button")) return false;
  if (!event.pointerType || getComputedStyle(target).pointerEvents === "none") return true;
  // Chromium's has no pressure, like Safari's real mouse. Safari's has no size.
  const chromium = navigator.userAgent.includes("Chrome/");
  return chromium ? event.pointerType === "mouse" && !event.pressure : !event.width;
}

function contactOf({ pointerId, clientX, clientY, timeStamp }: PointerEvent): Contact {
  return { id: pointerId, x: clientX, y: clientY, at: timeStamp };
}

/** A press on the pointer's glove means the place that the glove points at. */
function placeMeant(target: Element, pressed: Point): Point {
  const ring = target.closest("[data-pointer]")?.getBoundingClientRect();
  return ring ? { x: ring.x + ring.width / 2, y: ring.y + ring.height / 2 } : pressed;
}

function cancel(id: number): void {
  touches.cancel(id);
  held.get(id)?.surface?.cancel(id);
  held.delete(id);
}

function stopsScroll(target: Element, at: number): boolean {
  if (!lastScroll || at - lastScroll.timeStamp > SCROLLING_MS) return false;
  return (lastScroll.target as Node).contains(target);
}

function onDown(event: PointerEvent): void {
  const { target, pointerId, timeStamp } = event;
  cancel(pointerId);
  if (!(target instanceof Element) || event.button !== 0) return;
  const mouse = event.pointerType === "mouse";
  mouseId = mouse ? pointerId : undefined;
  if (!mouse && stopsScroll(target, timeStamp)) return;
  const simulated = isSimulated(target, event);
  const receiver = simulated ? {} : receiverAt(target);
  const contact = contactOf(event);
  const hasty = touches.down(contact, {
    mouse: mouse || simulated,
    repeats: repeats(target),
    inert: isInert(target, receiver),
    extraMs: access.peek().tapMs,
  });
  const { surface, button } = receiver;
  const start = placeMeant(target, contact);
  held.set(pointerId, { start, surface, button: mouse ? undefined : button });
  surface?.down({ ...contact, ...start }, hasty);
}

function onMove(event: PointerEvent): void {
  const contact = contactOf(event);
  const press = held.get(contact.id);
  touches.move(contact);
  if (press?.surface && touches.drags(contact)) press.surface.drag(contact, press.start);
}

function onUp(event: PointerEvent): void {
  const end = contactOf(event);
  const { start, surface, button } = held.get(end.id) ?? {};
  held.delete(end.id);
  mouseId = undefined;
  const onButton = button && !button.matches("dialog") && isOver(button, end, 0);
  const tap = touches.up(end, { onButton });
  handledAt = Number.NEGATIVE_INFINITY;
  if (start) surface?.up(end, tap, start);
  if (tap === "deliberate" && button?.isConnected) {
    // A field that is being typed in reports its change as it loses the focus.
    if (document.activeElement?.matches("input, textarea")) {
      (document.activeElement as HTMLElement).blur();
    }
    button.click();
  }
  const wanted = tap ? tap === "deliberate" : event.pointerType === "mouse";
  const leftToBrowser = start && !surface && !button && wanted;
  if (!leftToBrowser) handledAt = end.at;
}

/** The mouse events that a browser makes of a handled tap must not act or move the focus. */
function dropIfHandled(event: MouseEvent): void {
  if (!event.isTrusted || !event.detail || Math.abs(event.timeStamp - handledAt) > CLICK_MS) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onMouseDown(event: MouseEvent): void {
  if (mouseId === undefined) dropIfHandled(event);
  else if (event.detail > 1 && !repeats(event.target as Element)) touches.markHasty(mouseId);
}

/** A held Enter would press one button after another, as the focus moves on. */
function onKeyDown(event: KeyboardEvent): void {
  const { key, repeat, target } = event;
  const onButton = target instanceof HTMLButtonElement && !repeats(target);
  if (key === "Enter" && repeat && onButton) event.preventDefault();
}

/** A child's slow tap must not open the browser's menu. */
function onContextMenu(event: Event): void {
  const onControl = [...held.values()].some(({ surface, button }) => surface || button);
  if (mouseId === undefined && onControl) event.preventDefault();
}

/**
 * Drop the presses under way and those of the next moment, which were aimed at something else. A
 * board calls it when its targets change by themselves.
 */
export function changeScreen(): void {
  for (const id of held.keys()) cancel(id);
  touches.changeScreen(performance.now());
}

/** The table calls it when this device's move is awaited. */
export const awaitMove = () => touches.awaitMove(performance.now());

/** The topmost dialog, or else the `main` element. */
export const topScreen = () => [...document.querySelectorAll("main, dialog")].pop();

function noticeScreen(): void {
  const element = topScreen();
  if (element === screen.element && location.hash === screen.address) return;
  screen = { element, address: location.hash };
  changeScreen();
}

addEventListener("pointerdown", onDown, true);
addEventListener("pointermove", onMove, true);
addEventListener("pointerup", onUp, true);
addEventListener("pointercancel", ({ pointerId }) => cancel(pointerId), true);
addEventListener("mousedown", onMouseDown, true);
addEventListener("click", dropIfHandled, true);
addEventListener("keydown", onKeyDown, true);
addEventListener("contextmenu", onContextMenu, true);
const noteScroll = (event: Event) => {
  lastScroll = event;
};
addEventListener("scroll", noteScroll, true);
new MutationObserver(noticeScreen).observe(document.body, { childList: true, subtree: true });

type Target = RefObject<Element | null>;

/** Register an element, once, with handlers that stay those of the latest render. */
function useSurface<Handlers>(
  target: Target,
  handlers: Handlers,
  make: (element: Element, latest: { current: Handlers }) => Surface,
): void {
  const latest = useRef(handlers);
  useLayoutEffect(() => {
    latest.current = handlers;
    const element = target.current;
    if (element && !surfaces.has(element)) surfaces.set(element, make(element, latest));
  });
}

/** Points are in CSS pixels from the top left corner of the element. */
interface Gestures {
  /** A finger has come down, or with null it has lifted or slid off. For previews only. */
  onPress?(point: Point | null): void;
  /** For what only aims: every tap, at the place where the finger landed. */
  onAim?(point: Point): void;
  /** For what acts: only the first of a run of taps. */
  onTap?(point: Point): void;
  /** Only one finger drags at a time. The element needs `touch-action: none`, or it scrolls. */
  onDrag?(point: Point, start: Point): void;
  /** The finger has come up at a point, or with null the drag was interrupted. */
  onDragEnd?(point: Point | null): void;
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
      up(contact, tap, start) {
        end(contact.id, within(contact));
        if (tap) latest.current.onAim?.(within(start));
        if (tap === "deliberate") latest.current.onTap?.(within(start));
      },
      cancel: (id) => end(id, null),
    };
  });
}

interface Hold {
  onPress(): void;
  /** It was let go on the button. */
  onRelease(): void;
  /** The finger slid off, the focus left, or another screen appeared. */
  onCancel(): void;
}

/**
 * A button that is held by finger, mouse, Enter or Space. Spread the result on it. Its own
 * `onClick` is then called only by a screen reader or a switch, which cannot hold.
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
    down: ({ id }, hasty) => hasty || latest.current.begin(id),
    drag: (contact) => isOver(element, contact) || latest.current.end(contact.id, false),
    up(contact, tap) {
      // A tap on the pointer's glove counts, though the glove hangs over the button's edge.
      latest.current.end(contact.id, tap ? tap === "deliberate" : isOver(element, contact));
    },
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
