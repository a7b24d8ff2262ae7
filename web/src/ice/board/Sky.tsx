import { WHITE } from "../../shell/art/paints";
import { oval } from "../../shell/art/Shapes";
import { jitter, type Layout } from "./layout";
import { SeaShape } from "./Sea";

/** In the weather step the sea darkens, and rain or snow falls on it. */
export function Sky({ layout, snow }: { layout: Layout; snow: boolean }) {
  const falling = [...layout.holes.values()].map(({ x, y, index }) => {
    const at = { x: x + 45 * jitter(index, 3), y: y + 40 * jitter(index, 4) };
    return snow ? oval(at.x, at.y, 3) : `M${at.x} ${at.y}l-7 18`;
  });
  return (
    <g class="ice-sky">
      <SeaShape layout={layout} fill="#1d3c66" opacity="0.42" />
      <path
        d={falling.join("")}
        fill={WHITE}
        stroke={WHITE}
        stroke-width="4"
        stroke-linecap="round"
      />
    </g>
  );
}
