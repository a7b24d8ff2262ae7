/** Reminding a player who has touched nothing for a while. */

import { settings } from "../../base/settings";
import type { Line } from "../../kit/game";
import { caption, textOf } from "../../kit/voice/narrator";
import { say } from "../../kit/voice/speech";

/** The idle time before each reminder. There are no more after the last. */
const IDLE_MS = [12_000, 25_000];
const ACTIVITY = ["pointerdown", "keydown"];

/** Repeat the prompt aloud after each idle time, until the returned function is called. */
export function remindWhenIdle(prompt: () => Line | null): () => void {
  let timer: number | undefined;
  const schedule = (given: number) => {
    clearTimeout(timer);
    if (given >= IDLE_MS.length) return;
    timer = window.setTimeout(() => {
      const line = prompt();
      if (line && settings.nudges.peek() && !document.querySelector("dialog[open]")) {
        caption.value = { ...line, reminder: given + 1 };
        say(textOf(line));
      }
      schedule(given + 1);
    }, IDLE_MS[given]);
  };
  const restart = () => schedule(0);
  for (const type of ACTIVITY) addEventListener(type, restart, true);
  restart();
  return () => {
    clearTimeout(timer);
    for (const type of ACTIVITY) removeEventListener(type, restart, true);
  };
}
