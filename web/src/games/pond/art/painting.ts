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
