/** The signs that stand for covered animals. Each shows the animal, and what lies on top of it. */

import { GLOW, INK } from "../art/colours";
import { Carrier } from "../art/pictures";
import { At, Inked } from "../art/svg";
import type { Callout } from "../scene/callouts";
import { bearingOf, polar } from "../space";

interface Props {
  callouts: readonly Callout[];
  /** The name of the piece that is aimed at. */
  chosen: string | undefined;
}

export function Callouts({ callouts, chosen }: Props) {
  return (
    <svg class="pond-layer pond-marks" aria-hidden="true">
      <Inked>
        {callouts.map(({ offer, from, centre: [x, y], radius }) => {
          const isChosen = offer.name === chosen;
          const size = (radius / 50) * (isChosen ? 1.2 : 1);
          const tip = [(from[0] - x) / size, (from[1] - y) / size] as const;
          const corner = (aside: number) => polar(bearingOf(tip) + aside, 50);
          return (
            <At key={offer.name} x={x} y={y} size={size}>
              <g class="pond-callout" data-animal={offer.name}>
                <path
                  d={`M${tip}L${corner(0.3)}A50 50 0 1 1 ${corner(-0.3)}Z`}
                  fill={GLOW[isChosen ? "chosen" : "offered"]}
                  stroke={INK}
                  stroke-width={isChosen ? 8 : 4}
                />
                <Carrier {...offer} />
              </g>
            </At>
          );
        })}
      </Inked>
    </svg>
  );
}
