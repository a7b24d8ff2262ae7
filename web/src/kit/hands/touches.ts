/** Decides what each finger meant. Times are in milliseconds and distances in CSS pixels. */

export interface Point {
  x: number;
  y: number;
}

/** Where a pointer is, and when. */
export interface Contact extends Point {
  id: number;
  at: number;
}

/** A press that wanders no farther than this is still a tap, at the place where it began. */
export const SLOP = 20;
/** A finger's press this soon after a tap, and this near it, is the second half of a double tap. */
const DOUBLE_TAP = { ms: 600, distance: 48 };
/** A finger that lands this soon after a screen appeared was aimed at the one before. */
const NEW_SCREEN_MS = 400;
/** A finger that stays down for longer is resting. */
const LONGEST_TAP_MS = 2000;
/** A drag that has stood still for this long gives way to another finger. */
const IDLE_DRAG_MS = 1000;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

interface Press {
  readonly start: Contact;
  /** A mouse is aimed before it is pressed and never rests, so no timing applies to it. */
  readonly mouse: boolean;
  /** Whether it is on nothing that could act, so that it has no bearing on other presses. */
  readonly inert: boolean;
  /** Whether it has left the place where it began. */
  moved: boolean;
  /** Whether another finger has tapped meanwhile. */
  resting: boolean;
  /** Where it last came to a stop. */
  stop: Contact;
}

export class Touches {
  private readonly presses = new Map<number, Press>();
  private lastTap: Contact | null = null;
  private screenAt = Number.NEGATIVE_INFINITY;
  private dragging: Press | null = null;

  /** Another screen has appeared. Presses that began on the one before come to nothing. */
  changeScreen(at: number): void {
    this.screenAt = at;
    this.presses.clear();
    this.dragging = null;
  }

  /** Begin a press. False if it is an accident. A control that `repeats` takes quick taps. */
  down(start: Contact, { mouse = false, repeats = false, inert = false } = {}): boolean {
    this.cancel(start.id);
    const early = start.at - this.screenAt < NEW_SCREEN_MS;
    if (!mouse && (early || (!repeats && this.doublesLastTap(start)))) return false;
    const press = { start, mouse, inert, moved: false, resting: false, stop: start };
    this.presses.set(start.id, press);
    return true;
  }

  move(to: Contact): void {
    const press = this.presses.get(to.id);
    if (!press || distance(to, press.stop) <= SLOP) return;
    press.moved = true;
    press.stop = to;
  }

  /** Whether this pointer drags. Only one does at a time: the first to move, until it idles. */
  drags({ id, at }: Contact): boolean {
    const press = this.presses.get(id);
    if (!press?.moved) return false;
    if (press.stop.at === at && !this.isDragUnderWay(at)) this.dragging = press;
    return this.dragging === press;
  }

  /** Whether a press ends as a tap. One that is still on its button may have wandered. */
  up(end: Contact, { onButton = false } = {}): boolean {
    this.move(end);
    const press = this.presses.get(end.id);
    this.cancel(end.id);
    if (!press || (press.moved && !onButton)) return false;
    if (press.mouse || press.inert) return true;
    const held = end.at - press.start.at > LONGEST_TAP_MS;
    if (held || press.resting || this.isDragUnderWay(end.at)) return false;
    for (const other of this.presses.values()) other.resting = true;
    this.lastTap = { ...press.start, at: end.at };
    return true;
  }

  /** The browser has taken the pointer, as it does to scroll. */
  cancel(id: number): void {
    if (this.dragging === this.presses.get(id)) this.dragging = null;
    this.presses.delete(id);
  }

  private doublesLastTap(start: Contact): boolean {
    const tap = this.lastTap;
    if (!tap) return false;
    return (
      Math.abs(start.at - tap.at) < DOUBLE_TAP.ms && distance(start, tap) < DOUBLE_TAP.distance
    );
  }

  private isDragUnderWay(at: number): boolean {
    return this.dragging !== null && at - this.dragging.stop.at < IDLE_DRAG_MS;
  }
}
