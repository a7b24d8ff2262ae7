/** The sounds that every game's table shares. */
import { noise, tone, tune } from "./instruments";

/** Two wooden dice, bouncing ever more quickly. */
export function rattle(): void {
  [0, 0.28, 0.33, 0.55, 0.66, 0.78, 0.86, 0.93].forEach((after, bounce) => {
    const volume = 0.5 - 0.05 * bounce;
    noise({ pitch: 1500 + 900 * Math.random(), seconds: 0.05, after, volume, focus: 5 });
    tone({ pitch: 330 + 120 * Math.random(), to: 200, seconds: 0.05, after, volume: volume / 3 });
  });
}

export const yourTurn = () => tune([7, 12]);
export const sparkle = () => tune([19, 24, 28], 0.06);
export const fanfare = () => tune([0, 4, 7, 12, 7, 12, 16, 19, 24], 0.13);
export const solved = () => tune([7, 12, 16, 19], 0.1);
export const uhOh = () => tune([4, 0], 0.14);
export const rewind = () => tone({ pitch: 700, to: 260, seconds: 0.25, shape: "triangle" });
export const evening = () => tune([12, 7, 4, 0], 0.24);
export const fanfareTogether = () => tune([0, 4, 7, 2, 5, 9, 4, 7, 11, 12, 16, 19, 24], 0.12);
export const comfort = () => tune([4, 7, 9, 7, 12], 0.26);
