/** The spirit level. Its bubble floats to the high side, and frowns as the animals near sliding. */

import { bearingOf, type Point, polar } from "../space";
import { INK, WHITE, WOOD } from "./colours";
import { At } from "./svg";

/** Shares of the tilt at which animals slide: the disc clearly leans, and they take fright. */
export const LEANING = 0.36;
export const ALARMING = 0.72;

/** How far the bubble has floated when the animals slide. */
const TRAVEL = 31;

/** The whole glass, within 50 of the origin. `uphill` points where the bubble goes. */
export function Glass({ steepness, uphill }: { steepness: number; uphill: Point }) {
  const [x, y] = polar(bearingOf(uphill), TRAVEL * Math.min(steepness, 1));
  return (
    <>
      <circle r="48" fill={WOOD.light} />
      <circle r="41" fill="#f79a86" />
      <circle r={TRAVEL * ALARMING + 10} fill="#ffe27a" stroke="none" />
      <circle r={TRAVEL * LEANING + 10} fill="#a6dd7e" stroke="none" />
      <path d="M0-41v7M0 41v-7M-41 0h7M41 0h-7" stroke-width="2" />
      <circle r="16" stroke-width="1.5" stroke-dasharray="3 4" />
      <At x={x} y={-y}>
        <circle r="13" fill={WHITE} stroke-width="2.5" />
        <path d="M-4.5-4v1.5M4.5-4v1.5" />
        {steepness > ALARMING ? (
          <circle cy="5" r="3.2" fill={INK} stroke="none" />
        ) : (
          <path d={`M-5 4Q0 ${steepness > LEANING ? 4 : 10} 5 4`} stroke-width="2" />
        )}
      </At>
    </>
  );
}
