/**
 * Puts `Touches` between the browser and the whole page.
 *
 * A browser makes no click while a second finger is down, and makes one for every accident. So a
 * finger's tap on a button is clicked from here, and the browser's own click is dropped. Clicks
 * that come with no pointer, from a keyboard or a screen reader, pass untouched.
 */
import { isInert, isOver, isSimulated, type Receiver, receiverAt, repeats } from "./targets";
import { type Contact, type Point, Touches } from "./touches";

/** A finger that lands this soon after a scroll only stops it. */
const SCROLLING_MS = 100;
/** The browser's click follows its pointer within this time. */
const CLICK_MS = 500;

const touches = new Touches();
const held = new Map<number, Receiver & { start: Point }>();
let lastScroll: Event | undefined;
let screen: { element?: Element; address?: string } = {};
/** The id of the mouse, while its button is down. */
let mouseId: number | undefined;
/** When a pointer last came up whose click is not wanted. */
let handledAt = Number.NEGATIVE_INFINITY;

function contactOf({ pointerId, clientX, clientY, timeStamp }: PointerEvent): Contact {
  return { id: pointerId, x: clientX, y: clientY, at: timeStamp };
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
  const start = contactOf(event);
  const kind = { mouse: mouse || simulated, repeats: repeats(target), inert: isInert(target) };
  if (!touches.down(start, kind)) return;
  const { surface, button } = simulated ? {} : receiverAt(target);
  held.set(pointerId, { start, surface, button: mouse ? undefined : button });
  surface?.down(start);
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
  const tapped = touches.up(end, { onButton });
  handledAt = Number.NEGATIVE_INFINITY;
  surface?.up(end, (tapped && start) || null);
  if (tapped && button?.isConnected) {
    // A field that is being typed in reports its change as it loses the focus.
    if (document.activeElement?.matches("input, textarea")) {
      (document.activeElement as HTMLElement).blur();
    }
    button.click();
  }
  const byBrowser = start && !surface && !button && (tapped || event.pointerType === "mouse");
  if (!byBrowser) handledAt = end.at;
}

/** The mouse events that a browser makes of a handled tap must not act or move the focus. */
function dropIfHandled(event: MouseEvent): void {
  if (!event.isTrusted || !event.detail || Math.abs(event.timeStamp - handledAt) > CLICK_MS) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A mouse's double click is told by the system's own count. */
function onMouseDown(event: MouseEvent): void {
  if (mouseId === undefined) dropIfHandled(event);
  else if (event.detail > 1 && !repeats(event.target as Element)) cancel(mouseId);
}

/** Drop the presses under way and those of the next moment, which were aimed at something else. */
export function changeScreen(): void {
  for (const id of held.keys()) cancel(id);
  touches.changeScreen(performance.now());
}

/** The screen is the topmost dialog, or else the `main` element, at one address. */
function noticeScreen(): void {
  const element = [...document.querySelectorAll("main, dialog")].pop();
  if (element === screen.element && location.hash === screen.address) return;
  screen = { element, address: location.hash };
  changeScreen();
}

const on = <Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
) => addEventListener(type, listener, true);

on("pointerdown", onDown);
on("pointermove", onMove);
on("pointerup", onUp);
on("pointercancel", ({ pointerId }) => cancel(pointerId));
on("mousedown", onMouseDown);
on("click", dropIfHandled);
// A held Enter would press one button after another, as the focus moves on.
on("keydown", (event) => {
  const { key, repeat, target } = event;
  const onButton = target instanceof HTMLButtonElement && !repeats(target);
  if (key === "Enter" && repeat && onButton) event.preventDefault();
});
on("scroll", (event) => {
  lastScroll = event;
});
// A child's slow tap must not open the browser's menu.
on("contextmenu", (event) => {
  const byFinger =
    mouseId === undefined && [...held.values()].some((it) => it.surface || it.button);
  if (byFinger) event.preventDefault();
});
new MutationObserver(noticeScreen).observe(document.body, { childList: true, subtree: true });
