/**
 * What the browser remembers. Each entry is JSON under `splashbox.1.NAME`, where 1 is the format.
 *
 * Storage may be forbidden, full or hold anything, so an entry that cannot be read counts as
 * missing, and one that cannot be written lasts as long as the tab.
 */
import { effect, type Signal, signal } from "@preact/signals";

const PREFIX = "splashbox.1.";
const unsaved = new Map<string, unknown>();

/** By name, since merely touching one throws where it is forbidden. */
type Area = "localStorage" | "sessionStorage";

export type Check<T> = (value: unknown) => value is T;

export const isText = (value: unknown): value is string => typeof value === "string";
export const isBoolean = (value: unknown): value is boolean => typeof value === "boolean";

export function recall<T>(
  name: string,
  check: Check<T>,
  area: Area = "localStorage",
): T | undefined {
  try {
    const value = unsaved.has(area + name)
      ? unsaved.get(area + name)
      : JSON.parse(window[area].getItem(PREFIX + name) ?? "null");
    return check(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Store a value, or with `undefined` forget it. */
export function remember(name: string, value: unknown, area: Area = "localStorage"): void {
  try {
    if (value === undefined) window[area].removeItem(PREFIX + name);
    else window[area].setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(area + name);
  } catch {
    unsaved.set(area + name, value);
  }
}

/** A signal that outlives the page. Its default is not stored, so it may change with the device. */
export function stored<T>(name: string, fallback: T, check: Check<T>): Signal<T> {
  const state = signal(recall(name, check) ?? fallback);
  effect(() => remember(name, state.value === fallback ? undefined : state.value));
  return state;
}
