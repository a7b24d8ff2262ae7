/**
 * Playing with one switch or two, on any screen.
 *
 * The scan is made from the ordinary controls and groups of the topmost dialog or screen, in their
 * order. `data-scan` on a control, or on an element around it, changes that:
 *
 * - `first` and `last` move it, and `usual` undoes what an outer element says.
 * - `skip` leaves it out.
 * - `hold` leaves it out, and lets a parent's hold press it while every touch picks.
 * - `off` leaves it out, and it keeps its ordinary touches.
 *
 * `data-exit` marks a way to the menus, which a child's own switches do not reach. It counts as
 * `hold`, unless the device itself has switches.
 *
 * While a screen has `data-scan-waits`, the scan is hidden until a switch wakes it. With the value
 * `briefly`, a switch that picks does not wake it, so that an impatient press does nothing.
 */
import { signal } from "@preact/signals";
import { createPortal } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../base/messages";
import { go } from "../../base/routes";
import { access, isSwitchKey, switchesOf } from "../access";
import { Icon } from "../art/Icon";
import { box } from "../art/Shapes";
import { isSpeaking, say } from "../voice/speech";
import { HOLD_MS, takeAllPresses, topScreen } from "./hands";
import { Scan, type Stop } from "./scan";
import type { Surface } from "./touches";
import "./switches.css";

const CONTROLS = "button, a[href], summary, [type=radio], [type=checkbox], [data-spot]";
const GROUPS = "fieldset, nav, [role=group], [role=radiogroup], [data-group]";
const TEXT_FIELDS = "textarea, input:not([type=radio], [type=checkbox], [inputmode=none])";
const ORDER = ["first", "usual", "last"];
/** How often the scan looks at the page, whose controls may have moved. */
const LOOK_MS = 120;
/** A child who lets go of her switch slowly opens the parent's gate, which then closes again. */
const GATE_MS = 30_000;

/** It outlasts a scan, so that a second press does not reach the next screen. */
const pressedAt = { step: Number.NEGATIVE_INFINITY, pick: Number.NEGATIVE_INFINITY };

function placeOf(element: Element): string {
  if (element.matches("[data-exit]") && switchesOf() === "none") return "hold";
  if (element.matches("[autofocus]")) return "first";
  const marked = element.closest("[data-scan], .page-top, dialog");
  if (marked?.matches(".page-top")) return "last";
  return marked?.getAttribute("data-scan") ?? "usual";
}

function openSettings(): void {
  go("parent", "settings");
  setTimeout(() => document.querySelector(".gate") && history.back(), GATE_MS);
}

function canBeChosen(control: Element): boolean {
  if (control.matches(":disabled, [aria-disabled=true]")) return false;
  const drawn =
    control.getClientRects().length && getComputedStyle(control).visibility !== "hidden";
  return Boolean(drawn) && ORDER.includes(placeOf(control));
}

/** The controls and groups within an element. A group of one gives way to its member. */
function stopsIn(parent: Element): Stop<Element>[] {
  const stops = [...parent.children].flatMap((item): Stop<Element>[] => {
    if (item.matches(CONTROLS)) return canBeChosen(item) ? [{ item }] : [];
    const members = stopsIn(item);
    return item.matches(GROUPS) && members.length > 1 ? [{ item, members }] : members;
  });
  return stops.sort((a, b) => ORDER.indexOf(placeOf(a.item)) - ORDER.indexOf(placeOf(b.item)));
}

function labelOf({ item, back }: Stop<Element>): string {
  if (back) return t("ui-back");
  const words = document.getElementById(item.getAttribute("aria-labelledby") ?? "");
  const legend = item.querySelector<HTMLElement>(":scope > legend");
  // biome-ignore lint/performance/useDomNodeTextContent: innerText keeps the line breaks.
  const { innerText = "" } = words ?? legend ?? item.closest("label") ?? (item as HTMLElement);
  return item.getAttribute("aria-label") ?? innerText.trim().replace(/\s*\n\s*/g, ", ");
}

/** What is drawn around a stop: a spot's own outline, a group's members, or a control's box. */
function outlinesOf({ item, members }: Stop<Element>): { d: string; transform?: string }[] {
  const path = item instanceof SVGElement && item.querySelector(":scope > path:not([data-spot])");
  const spot = path || item;
  if (spot instanceof SVGPathElement) {
    const { a, b, c, d, e, f } = spot.getScreenCTM() ?? new DOMMatrix();
    return [{ d: spot.getAttribute("d") ?? "", transform: `matrix(${[a, b, c, d, e, f]})` }];
  }
  if (members) return members.flatMap(outlinesOf);
  const { x, y, width, height } = item.getBoundingClientRect();
  return [{ d: box(x - 4, y - 4, width + 8, height + 8, 18) }];
}

function spotlightOn(stop: Stop<Element>, screen: Element) {
  const nearTop = stop.item.getBoundingClientRect().top < Math.min(80, innerHeight / 6);
  return { screen, nearTop, back: stop.back, label: labelOf(stop), outlines: outlinesOf(stop) };
}

const spotlight = signal<ReturnType<typeof spotlightOn> | null>(null);

class Scanner {
  private readonly scan = new Scan<Element>();
  private screen?: Element;
  private waits: string | null = null;
  private awake = false;
  /** The stop that is shown, whether it has been spoken, and since when all has been quiet. */
  private rest: { stop: Stop<Element>; spoken: boolean; since: number } | null = null;
  /** While a finger is on the screen as the single switch: the timer of a parent's hold. */
  private hold?: number;

  /** Follow the page. A single switch's scan also steps here. */
  readonly look = (): void => {
    const { switches, scanMs } = access.peek();
    const stops = this.stops();
    const { rest } = this;
    const paused = this.hold !== undefined || isSpeaking() || document.hidden;
    if (rest && paused) rest.since = performance.now();
    const due = switches === "one" && rest?.spoken && performance.now() - rest.since > scanMs;
    if (due) {
      this.scan.step(stops);
      this.rest = null;
    }
    this.show(stops);
  };

  readonly onKey = (event: KeyboardEvent): void => {
    const { key, type, repeat, target } = event;
    const typing = target instanceof Element && target.matches(TEXT_FIELDS);
    if (!isSwitchKey(key) || typing || this.isOff(topScreen())) return;
    event.preventDefault();
    event.stopPropagation();
    if (type === "keyup" || repeat) return;
    this.press(key === " " && access.peek().switches === "two" ? "step" : "pick");
  };

  /** With one switch the whole screen is that switch, except for a parent's hold. */
  readonly surfaceAt = (target: Element): Surface | undefined => {
    if (access.peek().switches !== "one" || this.isOff(target)) return;
    const letGo = () => {
      clearTimeout(this.hold);
      this.hold = undefined;
    };
    const onHeld = () => {
      letGo();
      const control = target.closest<HTMLElement>(`[data-scan=hold], [data-exit], ${TEXT_FIELDS}`);
      if (!control) return openSettings();
      control.focus();
      control.click();
    };
    return {
      down: (_, hasty) => {
        if (!hasty) this.hold ??= window.setTimeout(onHeld, HOLD_MS);
      },
      drag() {},
      up: () => {
        const pressed = this.hold !== undefined;
        letGo();
        if (pressed) this.press("pick");
      },
      cancel: letGo,
    };
  };

  private isOff(element?: Element): boolean {
    return Boolean(element?.closest("[data-scan=off]"));
  }

  private press(action: "step" | "pick"): void {
    const stops = this.stops();
    const { switches, tapMs } = access.peek();
    const sinceLast = performance.now() - pressedAt[action];
    pressedAt[action] = performance.now();
    if (sinceLast < tapMs) return;
    if (this.waits && !this.awake) {
      this.awake = action === "step" || (switches === "one" && this.waits !== "briefly");
    } else if (action === "step") {
      this.scan.step(stops);
    } else {
      const picked = this.scan.pick(stops);
      if (picked) {
        this.choose(picked);
        return;
      }
    }
    this.rest = null;
    this.show(this.stops(), { atOnce: true });
  }

  private choose(control: Element): void {
    const stays =
      control.matches("button:not([aria-pressed])") && control.closest("[data-repeats]");
    if (!stays) this.scan.restart();
    this.rest = null;
    control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  }

  /** What is on offer now. A new screen, or the end of a wait, starts the scan again. */
  private stops(): Stop<Element>[] {
    const screen = topScreen();
    const waits = screen?.getAttribute("data-scan-waits") ?? null;
    if (screen !== this.screen || waits !== this.waits) {
      // A dialog may give the focus to a field, which would then take the switches' keys.
      const focused = document.activeElement;
      if (focused instanceof HTMLElement && focused.matches(TEXT_FIELDS)) focused.blur();
      this.scan.restart();
      this.screen = screen;
      this.waits = waits;
      this.awake = false;
    }
    return !screen || this.isOff(screen) || (waits && !this.awake) ? [] : stopsIn(screen);
  }

  /** Light the current stop, and say it: `atOnce` after a press, and otherwise when all is quiet. */
  private show(stops: Stop<Element>[], { atOnce = false } = {}): void {
    const stop = this.scan.current(stops);
    if (!stop || !this.screen) {
      this.rest = null;
      spotlight.value = null;
      return;
    }
    if (stop.item !== this.rest?.stop.item || stop.back !== this.rest.stop.back) {
      this.rest = { stop, spoken: false, since: performance.now() };
      stop.item.scrollIntoView({ block: "nearest", inline: "nearest" });
      stop.item.dispatchEvent(new Event("scanned"));
    }
    spotlight.value = spotlightOn(stop, this.screen);
    if (this.rest.spoken || (isSpeaking() && !atOnce)) return;
    this.rest.spoken = true;
    say(labelOf(stop));
  }
}

function startScanning(): () => void {
  const scanner = new Scanner();
  const timer = setInterval(scanner.look, LOOK_MS);
  const observer = new MutationObserver(scanner.look);
  const attributeFilter = ["aria-disabled", "data-scan-waits"];
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter });
  const keyEvents = ["keydown", "keyup"] as const;
  for (const type of keyEvents) addEventListener(type, scanner.onKey, true);
  takeAllPresses(scanner.surfaceAt);
  return () => {
    clearInterval(timer);
    observer.disconnect();
    for (const type of keyEvents) removeEventListener(type, scanner.onKey, true);
    takeAllPresses(undefined);
    spotlight.value = null;
  };
}

/** Runs the scan for as long as it is rendered. It dims all but the stop, and names that. */
export function Switches() {
  useEffect(startScanning, []);
  if (!spotlight.value) return null;
  const { screen, nearTop, back, label, outlines } = spotlight.value;
  const paths = outlines.map((outline, index) => <path key={index} {...outline} />);
  return createPortal(
    <div class="scan" data-back={back} aria-hidden="true">
      <svg aria-hidden="true">
        <mask id="scan-light">
          <rect width="100%" height="100%" fill="white" />
          {paths}
        </mask>
        <rect class="scan-shade" width="100%" height="100%" mask="url(#scan-light)" />
        <g class="scan-edge">{paths}</g>
        <g class="scan-ring">{paths}</g>
      </svg>
      <p class="scan-label paper" data-low={nearTop}>
        {back && <Icon name="back" />}
        {label}
      </p>
    </div>,
    // An open dialog lies over everything outside it.
    screen.matches("dialog") ? screen : document.body,
  );
}
