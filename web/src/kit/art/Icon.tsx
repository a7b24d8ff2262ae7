import { ICONS } from "./icons";
import { inked } from "./paints";
import { Shapes } from "./Shapes";

export type IconName = keyof typeof ICONS;

/** Where a picture lies when it is nested in another SVG. In HTML, CSS sizes it. */
export interface Placed {
  x?: number;
  y?: number;
  size?: number;
}

/** A small picture. It is silent to screen readers: the control around it has the name. */
export function Icon({ name, x, y, size }: Placed & { name: IconName }) {
  return (
    <svg viewBox="0 0 48 48" x={x} y={y} width={size} height={size} aria-hidden="true" {...inked()}>
      <Shapes of={ICONS[name]} />
    </svg>
  );
}
