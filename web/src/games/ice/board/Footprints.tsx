import { inked, WHITE } from "../../../kit";
import { Thing } from "../art/Thing";
import { bearing, between, type Hole } from "./layout";

/** A trail through some holes, from the first to the last. */
export function Footprints({ route }: { route: Hole[] }) {
  const line = `M${route.map(({ x, y }) => `${x} ${y}`).join(" ")}`;
  return (
    <g data-footprints={route.map(({ name }) => name).join(" ")}>
      <path d={line} fill="none" {...inked(50)} />
      <path d={line} fill="none" {...inked(44)} stroke={WHITE} />
      {route.slice(1).flatMap((to, index) => {
        const from = route[index] ?? to;
        const turn = bearing(from, to);
        return [0.45, 0.95].map((share) => (
          <Thing
            key={to.name + share}
            name="move"
            {...between(from, to, share)}
            size={44}
            turn={turn}
          />
        ));
      })}
    </g>
  );
}
