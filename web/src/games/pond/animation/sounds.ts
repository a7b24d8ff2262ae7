/** What the pond sounds like. */

import { noise, tone, tune } from "../../../kit";
import type { Kind } from "../types";

/** Each animal's own call. */
export const CALLS: Record<Kind, () => void> = {
  frog() {
    for (const after of [0, 0.04, 0.08, 0.2, 0.24, 0.28, 0.32]) {
      const pitch = after < 0.2 ? 150 : 190;
      tone({ pitch, to: pitch * 1.5, seconds: 0.05, after, shape: "sawtooth", volume: 0.1 });
    }
  },
  butterfly: () => tune([24, 28, 31, 36], 0.05),
  bee() {
    for (const pitch of [210, 216]) {
      tone({ pitch, to: pitch * 1.3, seconds: 0.5, attack: 0.15, shape: "sawtooth", volume: 0.05 });
    }
  },
  dragonfly() {
    for (let beat = 0; beat < 8; beat++) {
      noise({ pitch: 1500 + beat * 180, seconds: 0.05, after: beat * 0.05, focus: 5, volume: 0.3 });
    }
  },
};

export const aimed = () => tone({ pitch: 620, to: 760, seconds: 0.07, volume: 0.08 });

export const lifted = () => tone({ pitch: 330, to: 880, seconds: 0.25, volume: 0.14 });

/** With steady hands: the animal has touched down, and may be let go. */
export const touchedDown = () => tune([19, 24], 0.07);

/** Two heartbeats, while the animal sinks toward the disc. */
export function heldBreath(): void {
  for (const after of [0, 0.16, 0.5, 0.66]) {
    tone({ pitch: 130, to: 60, seconds: 0.13, after, volume: 0.3 });
  }
}

/** The bubble bursts, and the wood knocks: deeper for a heavier animal, louder for a rushed one. */
export function landed(grams: number, rush: number): void {
  tone({ pitch: 900, to: 1900, seconds: 0.05, volume: 0.14 });
  const pitch = 1100 / Math.sqrt(grams);
  tone({ pitch, to: pitch * 0.6, seconds: 0.14, after: 0.05, volume: 0.2 + 0.3 * rush });
}

/** One tick of the disc's creak, which rises with the steepness. */
export function creaked(steepness: number): void {
  noise({ pitch: 380 + 900 * steepness, seconds: 0.05, focus: 12, volume: 0.3 + 0.5 * steepness });
}

export const slid = () => tone({ pitch: 1100, to: 260, seconds: 0.7, attack: 0.05, volume: 0.12 });

export const relieved = () => tune([12, 7, 12, 16], 0.09);

export function umbrellaOpened(): void {
  noise({ pitch: 500, to: 2400, seconds: 0.22, attack: 0.12, volume: 0.4 });
  tone({ pitch: 260, to: 520, seconds: 0.16, after: 0.2, volume: 0.25 });
}

export const plopped = () =>
  tone({ pitch: 180 + 200 * Math.random(), to: 900, seconds: 0.12, volume: 0.16 });

export function splashed(): void {
  noise({ pitch: 900, to: 200, seconds: 0.4, filter: "lowpass", volume: 0.6 });
  noise({ pitch: 1800, to: 5000, seconds: 1.1, attack: 0.06, focus: 0.6, volume: 0.3 });
  for (let drip = 0; drip < 5; drip++) {
    const pitch = 700 + 700 * Math.random();
    tone({ pitch, to: pitch * 1.8, seconds: 0.07, after: 0.5 + drip * 0.17, volume: 0.08 });
  }
}
