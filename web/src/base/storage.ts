/**
 * What the browser remembers. Each entry is JSON under `splashbox.1.NAME`, where 1 is the format.
 *
 * Storage may be forbidden, full or hold anything, so an entry that cannot be read counts as
 * missing, and one that cannot be written lasts as long as the tab.
 */
import { effect, type Signal, signal } from "@preact/signals";

const PREFIX = "splashbox.1.";
const unsaved = new Map<string, unknown>();

/** Given by name, since even reading the property throws where storage is forbidden. */
type Area = "localStorage" | "sessionStorage";

export type Check<T> = (value: unknown) => value is T;

export const isText = (value: unknown): value is string => typeof value === "string";
export const isBoolean = (value: unknown): value is boolean => typeof value === "boolean";
export const isCount = (value: unknown): value is number => Number.isInteger(value);
export const isTexts = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every(isText);
export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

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

/**
 * A signal that outlives the page, and follows what other tabs store. Its default is not stored, so
 * it may change with the device. Its listeners are never removed, so make each one once.
 */
export function stored<T>(name: string, fallback: T, check: Check<T>): Signal<T> {
  let saved = recall(name, check) ?? fallback;
  const state = signal(saved);
  effect(() => {
    if (state.value === saved) return;
    saved = state.value;
    remember(name, saved === fallback ? undefined : saved);
  });
  function read() {
    saved = recall(name, check) ?? fallback;
    state.value = saved;
  }
  // The key is null when storage is cleared. A page that returns by Back has missed its events.
  globalThis.addEventListener?.(
    "storage",
    ({ key }) => [null, PREFIX + name].includes(key) && read(),
  );
  globalThis.addEventListener?.("pageshow", ({ persisted }) => persisted && read());
  return state;
}

/** A stored entry that holds one value for each key, such as a game's name or a room's id. */
export function storedMap<T>(name: string, check: Check<T>) {
  const all = stored<Record<string, unknown>>(name, {}, isObject);
  const valid = (value: unknown) => (check(value) ? value : undefined);

  /** Starts from what is stored now, so that what another tab has just stored is kept. */
  function update(key: string, change: (earlier: T | undefined) => T | undefined): void {
    const { [key]: earlier, ...others } = recall(name, isObject) ?? {};
    const value = change(valid(earlier));
    all.value = value === undefined ? others : { ...others, [key]: value };
  }

  return {
    of: (key: string) => valid(all.value[key]),
    set: (key: string, value: T | undefined) => update(key, () => value),
    update,
  };
}
