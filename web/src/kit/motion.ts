/** Waiting for things that move. With reduced motion, or in a hidden tab, they take no time. */
import { reducedMotion } from "../base/settings";
import { sleep } from "../base/sleep";

const still = () => reducedMotion.peek() || document.hidden;

/** Wait as long as a motion takes. */
export async function wait(ms: number): Promise<void> {
  if (!still()) await sleep(ms);
}

/** Call `draw` once a frame with a progress from 0 to 1. The last call is always with 1. */
export function tween(ms: number, draw: (progress: number) => void): Promise<void> {
  return new Promise((resolve) => {
    const start = performance.now();
    let frame = 0;
    const next = () => {
      draw(Math.min(1, (performance.now() - start) / ms));
      frame = requestAnimationFrame(next);
    };
    if (!still() && ms > 0) next();
    // A timer ends it, because a tab that is hidden midway gets no more frames.
    wait(ms).then(() => {
      cancelAnimationFrame(frame);
      resolve();
      draw(1);
    });
  });
}
