/** The targets of the board's mode, each in yellow with the picture of its verb. */

import { inked, SUN } from "../../../kit";
import type { Target } from "../input/targets";
import { type IcePosition, placeOf } from "../types";
import { type Hole, includes, moveTo } from "./layout";
import { Mark } from "./Mark";

interface Props {
  targets: Target[];
  /** The target that is pointed at. The others fade a little. */
  advised: Target | undefined;
  position: IcePosition;
  figure: Hole | undefined;
}

export function Targets({ targets, advised, position, figure }: Props) {
  return (
    <g class="ice-targets" {...inked(2.4)}>
      {targets.map((target) => {
        const { event, floe, holes, middle } = target;
        const isIn = (set: string) => holes.some((hole) => includes(set, hole));
        return (
          <g
            key={placeOf(event)}
            data-target={placeOf(event)}
            data-verb={event.do}
            opacity={advised && advised !== target ? 0.6 : undefined}
          >
            {floe && <path d={floe.outline} fill="none" stroke={SUN} stroke-width="6" />}
            <g transform={moveTo(middle)}>
              <Mark
                target={target}
                hacked={isIn(position.hacked)}
                emptied={isIn(position.emptied)}
                figure={figure}
              />
            </g>
          </g>
        );
      })}
    </g>
  );
}
