/** The frames, groups and numbers from which every flat picture is put together. */

import type { ComponentChildren } from "preact";
import { inked } from "../../../kit";
import { INK, PAPER } from "./colours";

/** A square picture that fills its box. */
export function Picture({ children }: { children: ComponentChildren }) {
  return (
    <svg viewBox="-50 -50 100 100" width="100%" height="100%" aria-hidden="true">
      <Inked>{children}</Inked>
    </svg>
  );
}

export function Inked({ children }: { children: ComponentChildren }) {
  return (
    <g {...inked()} fill="none">
      {children}
    </g>
  );
}

interface Placing {
  x?: number;
  y?: number;
  size?: number;
  /** Degrees, clockwise. */
  turn?: number;
  children: ComponentChildren;
}

export function At({ x = 0, y = 0, size = 1, turn = 0, children }: Placing) {
  return <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${size})`}>{children}</g>;
}

export function Painting({ shapes }: { shapes: readonly PaintedPath[] }) {
  return (
    <g stroke-linejoin="round" stroke-linecap="round">
      {shapes.map(({ path, fill = "none", stroke = "none", width, opacity, place }, index) => (
        <path
          key={index}
          d={path}
          fill={fill}
          stroke={stroke}
          stroke-width={width}
          opacity={opacity}
          transform={place && `translate(${place[0]} ${place[1]}) scale(${place[2]})`}
        />
      ))}
    </g>
  );
}

export function Digits({ children }: { children: string | number }) {
  return (
    <text y="0.35em" text-anchor="middle" font-size="40" font-weight="600" fill={INK} stroke="none">
      {children}
    </text>
  );
}

/** A number on a round badge. */
export function Count({ count }: { count: number }) {
  return (
    <>
      <circle r="25" fill={PAPER} />
      <Digits>{count}</Digits>
    </>
  );
}

/** A path with its paints, which SVG and a canvas can both draw. */
export interface PaintedPath {
  path: string;
  fill?: string;
  stroke?: string;
  width?: number;
  opacity?: number;
  /** Its x, y and scale. */
  place?: readonly [number, number, number];
}
