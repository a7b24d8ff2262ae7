import { oval, WHITE } from "../../../kit";
import { WATER } from "../art/things";
import { TARGET_RADIUS, type Target } from "../input/targets";
import { jitter, type Layout } from "./layout";
import { seaOutline } from "./Sea";

/** In the weather step, rain or snow falls, and all but the targets lies in the cloud's shadow. */
export function CloudShadow({
  layout,
  targets,
  snow,
}: {
  layout: Layout;
  targets: Target[];
  snow: boolean;
}) {
  const lit = targets.map(
    ({ floe, middle }) => floe?.outline ?? oval(middle.x, middle.y, TARGET_RADIUS),
  );
  const falling = [...layout.holes.values()].map(({ x, y, index }) => {
    const at = { x: x + 45 * jitter(index, 3), y: y + 40 * jitter(index, 4) };
    return `M${at.x} ${at.y}${snow ? "h0" : "l-7 18"}`;
  });
  return (
    <g class="ice-shadow">
      <path
        d={seaOutline(layout) + lit.join("")}
        fill-rule="evenodd"
        fill="#2a62b8"
        opacity="0.4"
      />
      <path
        d={falling.join("")}
        fill="none"
        stroke={snow ? WHITE : WATER}
        stroke-width={snow ? 10 : 4}
        stroke-linecap="round"
      />
    </g>
  );
}
