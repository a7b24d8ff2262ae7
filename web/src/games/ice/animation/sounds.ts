/** The sounds of the ice. */

import { noise, tone, tune } from "../../../kit";

export const crunch = (after = 0) =>
  noise({ pitch: 900, to: 400, seconds: 0.12, after, volume: 0.35 });

export function hop(): void {
  tone({ pitch: 300, to: 520, seconds: 0.14, volume: 0.12 });
  crunch(0.3);
}

/** The pick rings higher, and the ice creaks longer, with each blow. */
export function strike(blow: number): void {
  tone({ pitch: 1500 + 250 * blow, to: 1200, seconds: 0.09, shape: "triangle" });
  tone({ pitch: 150, to: 70, seconds: 0.1, volume: 0.4 });
  for (let tick = 0; tick < 2 + 2 * blow; tick++) {
    noise({ pitch: 2500 + 2500 * Math.random(), seconds: 0.03, after: tick * 0.03, volume: 0.5 });
  }
}

function splash(after = 0): void {
  noise({ pitch: 2200, to: 500, seconds: 0.45, after, volume: 0.4, attack: 0.03 });
  tone({ pitch: 220, to: 640, seconds: 0.12, after });
}

export function shatter(): void {
  noise({ pitch: 4500, to: 1200, seconds: 0.3, volume: 0.5, filter: "highpass" });
  for (let shard = 0; shard < 7; shard++) {
    const pitch = 2200 + 2400 * Math.random();
    tone({ pitch, seconds: 0.16, after: 0.05 + shard * 0.06, volume: 0.06 });
  }
  splash(0.1);
}

export const whoosh = () => noise({ pitch: 500, to: 2600, seconds: 0.3, attack: 0.12, focus: 3 });
export const plop = (after = 0) => tone({ pitch: 260, to: 760, seconds: 0.11, after, volume: 0.3 });

/** Low notes that creep upward, ever faster. */
export function suspense(seconds: number): void {
  for (let note = 0; note < 8; note++) {
    const pitch = 147 * 2 ** ((note >> 1) / 6 + (note % 2) / 12);
    tone({
      pitch,
      seconds: 0.16,
      after: seconds * (note / 8) ** 0.75,
      shape: "triangle",
      volume: 0.3,
    });
  }
}

export function reel(): void {
  for (let click = 0; click < 12; click++) {
    noise({
      pitch: 1800 + 120 * click,
      seconds: 0.025,
      after: click * 0.045,
      volume: 0.5,
      focus: 6,
    });
  }
}

const SCALE = [0, 2, 4, 7, 9, 12, 14, 16];

/** Each fish is one note higher than the last, and a big one gets a chord. */
export function landed(place: number, big: boolean): void {
  const note = 12 + (SCALE[place] ?? 0);
  splash();
  tune(big ? [note - 12, note - 5, note, note + 4] : [note], 0.07, 0.15);
}

export const shrug = () =>
  tone({ pitch: 330, to: 220, seconds: 0.5, after: 0.2, shape: "triangle" });
export const chime = () => tune([31, 28, 35, 31, 38], 0.06);

export function melt(): void {
  for (const after of [0, 0.22, 0.36]) plop(after);
}
