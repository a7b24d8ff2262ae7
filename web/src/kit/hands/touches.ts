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

/** A hasty tap continues a run of taps, or lands on a new screen. It may aim, but it must not act. */
export type Tap = "deliberate" | "hasty";

/** An element that takes presses itself. Points are in the window's coordinates. */
export interface Surface {
  down(contact: Contact, hasty: boolean): void;
  drag(contact: Contact, start: Point): void;
  up(contact: Contact, tap: Tap | null, start: Point): void;
  cancel(id: number): void;
}

/** A press that wanders no farther than this is still a tap, at the place where it began. */
export const SLOP = 20;
/** A finger's press this soon after a tap, and this near it, belongs to the same run of taps. */
const RUN = { ms: 600, distance: 48 };
/** A finger that lands this soon after a screen appeared was aimed at the one before. */
const NEW_SCREEN_MS = 400;
/** A finger that has stood still for this long no longer drags, and may be resting. */
const IDLE_MS = 1000;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

interface Press {
  readonly start: Contact;
  /** Whether it is on nothing that could act, so that it has no bearing on other presses. */
  readonly inert: boolean;
  /** Whether it is soon after a tap, and near it. */
  readonly inRun: boolean;
  hasty: boolean;
  /** Whether it has left the place where it began. */
  moved: boolean;
  /** Whether play has gone on while it lay there. */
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

  /** A move is now awaited. A finger that was lying on the screen already does not make it. */
  awaitMove(at: number): void {
    for (const press of this.presses.values()) press.resting ||= at - press.stop.at > IDLE_MS;
  }

  /**
   * Begin a press, and tell whether it is hasty. A control that `repeats` takes quick taps. A mouse
   * is aimed before it is pressed, so only the `extraMs` that a parent has set apply to it.
   */
  down(start: Contact, { mouse = false, repeats = false, inert = false, extraMs = 0 } = {}) {
    this.cancel(start.id);
    const early = !mouse && start.at - this.screenAt < NEW_SCREEN_MS;
    const inRun = this.followsLastTap(start, (mouse ? 0 : RUN.ms) + extraMs);
    const hasty = early || (inRun && !repeats);
    const press = { start, inert, inRun, hasty, moved: false, resting: false, stop: start };
    this.presses.set(start.id, press);
    return hasty;
  }

  /** The system has counted this press as a further click of a double click. */
  markHasty(id: number): void {
    const press = this.presses.get(id);
    if (press) press.hasty = true;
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

  /** The tap that a press ends as, however long it was. One on its button may have wandered. */
  up(end: Contact, { onButton = false } = {}): Tap | null {
    this.move(end);
    const press = this.presses.get(end.id);
    this.cancel(end.id);
    if (!press || press.resting || (press.moved && !onButton)) return null;
    if (!press.inert && this.isDragUnderWay(end.at)) return null;
    // A run goes on over a control that is disabled for a moment, as the dice are while they roll.
    if (!press.inert || press.inRun) this.lastTap = { ...press.start, at: end.at };
    if (!press.inert) for (const other of this.presses.values()) other.resting = true;
    return press.hasty ? "hasty" : "deliberate";
  }

  /** The browser has taken the pointer, as it does to scroll. */
  cancel(id: number): void {
    if (this.dragging === this.presses.get(id)) this.dragging = null;
    this.presses.delete(id);
  }

  private followsLastTap(start: Contact, ms: number): boolean {
    const tap = this.lastTap;
    return tap !== null && Math.abs(start.at - tap.at) < ms && distance(start, tap) < RUN.distance;
  }

  private isDragUnderWay(at: number): boolean {
    return this.dragging !== null && at - this.dragging.stop.at < IDLE_MS;
  }
}
