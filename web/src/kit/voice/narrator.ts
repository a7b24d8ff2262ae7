/** Telling a line aloud and to screen readers. */
import { signal } from "@preact/signals";
import { t } from "../../base/messages";
import type { Line } from "../game";
import { say } from "./speech";

const KEPT_ANNOUNCEMENTS = 12;

/** The latest announcements, for a live region that reads each one as it is added. */
export const announcements = signal<readonly { key: number; text: string }[]>([]);

export const textOf = (line: Line) => t(line.id, line.variables);

/** Tell screen readers alone. */
export function announce(text: string): void {
  const earlier = announcements.peek();
  const key = (earlier[earlier.length - 1]?.key ?? 0) + 1;
  announcements.value = [...earlier.slice(1 - KEPT_ANNOUNCEMENTS), { key, text }];
}

/** Say and announce a line. Resolves when it is said: false if nothing was heard. */
export function narrate(line: Line): Promise<boolean> {
  const text = textOf(line);
  announce(text);
  return say(text);
}
