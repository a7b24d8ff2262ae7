import { INK } from "./paints";

/** A path, its fill (none makes a line), and its outline's width if not the usual (0 for none). */
export type Shape = readonly [path: string, fill?: string | undefined, outline?: number];

/** An ellipse as a path, so that a drawing can be one list of shapes. */
export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

/** A box with rounded corners as a path. */
export const box = (x: number, y: number, width: number, height: number, r: number) =>
  `M${x + r} ${y}h${width - 2 * r}q${r} 0 ${r} ${r}v${height - 2 * r}q0 ${r} ${-r} ${r}` +
  `h${2 * r - width}q${-r} 0 ${-r} ${-r}v${2 * r - height}q0 ${-r} ${r} ${-r}z`;

/** A spot of ink. */
export const dot = (x: number, y: number, r: number): Shape => [oval(x, y, r), INK, 0];

/** Draws shapes back to front, inside an element that sets the outline. */
export function Shapes({ of }: { of: readonly Shape[] }) {
  return (
    <>
      {of.map(([path, fill, outline]) => (
        <path key={path} d={path} fill={fill ?? "none"} stroke-width={outline} />
      ))}
    </>
  );
}
