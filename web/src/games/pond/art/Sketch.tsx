import { inked, type Rules } from "../../../kit";
import { BEE, BUTTERFLY, FROG, GRASS, WATER } from "./colours";

const ANIMALS = { frogs: FROG.spots, butterflies: BUTTERFLY.wing, bees: BEE.fur };
const MOST_OF_A_KIND = 12;

/** The disc of some rules in small, with a dot for each animal. */
export function Sketch({ rules }: { rules: Rules }) {
  const dots = Object.entries(ANIMALS).flatMap(([kind, colour]) =>
    Array.from({ length: Math.min(MOST_OF_A_KIND, Number(rules[kind])) }, () => colour),
  );
  const radius = Math.min(8, 90 / dots.length);
  return (
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r="46" fill={GRASS.light} {...inked()} />
      <circle r="16" fill={WATER.middle} {...inked(2)} />
      {dots.map((colour, index) => (
        <circle
          key={index}
          cy="-31"
          r={radius}
          fill={colour}
          transform={`rotate(${(360 * index) / dots.length})`}
          {...inked(1.5)}
        />
      ))}
    </svg>
  );
}
