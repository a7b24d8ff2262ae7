/** What a press has landed on. */
import { type Contact, type Point, SLOP } from "./touches";

/** An element that takes presses itself. Points are in the window's coordinates. */
export interface Surface {
  down(contact: Contact): void;
  drag(contact: Contact, start: Point): void;
  up(contact: Contact, tap: Point | null): void;
  cancel(id: number): void;
}

export const surfaces = new WeakMap<Element, Surface>();

export interface Receiver {
  surface?: Surface;
  button?: HTMLElement;
}

const BUTTONS = "button, a[href], summary, dialog, [type=radio], [type=checkbox]";

/** A surface takes the presses on its unseen buttons, but not on those that are drawn. */
export function receiverAt(target: Element): Receiver {
  for (let node: Element | null = target; node; node = node.parentElement) {
    if (surfaces.has(node)) return { surface: surfaces.get(node) };
    if (node.matches(".button, .pressable, dialog")) break;
  }
  const button = target.closest<HTMLElement>(BUTTONS);
  // A dialog is the target of a press on its backdrop, and is not meant by one on its content.
  return button && (button === target || !button.matches("dialog")) ? { button } : {};
}

/** Whether a tap there can have no effect. */
export function isInert(target: Element): boolean {
  const { surface, button } = receiverAt(target);
  if (button) return button.matches(":disabled, [aria-disabled=true]");
  return !surface && !target.closest("label, input, select, textarea");
}

export const repeats = (target: Element) => target.closest("[data-repeats]") !== null;

export function isOver(element: Element, { x, y }: Point, margin = SLOP): boolean {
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
