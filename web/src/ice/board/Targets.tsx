/** The targets of the board's mode, each in yellow with the picture of its verb. */

import { inked, PAPER, SUN } from "../../shell/art/paints";
import { VERB_PICTURES } from "../art/pictures";
import { Thing } from "../art/Thing";
import { WATER } from "../art/things";
import { TARGET_RADIUS, type Target } from "../input/targets";
import { type IcePosition, placeOf } from "../types";
import { bearing, type Hole, includes, moveTo } from "./layout";

const GLOW = "#ffe9a8";

/** A yellow ring with an ink edge. `radius` is to the outside of that edge. */
function Ring({ radius, fill }: { radius: number; fill: string }) {
  return (
    <>
      <circle r={radius - 7} fill={fill} stroke-width="14" data-middle />
      <circle r={radius - 7} fill="none" stroke={SUN} stroke-width="9" />
    </>
  );
}

interface Props {
  target: Target;
  /** Whether the hole is hacked. It then stays in view, inside its ring. */
  hacked: boolean;
  /** Where the player's figure stands. */
  figure: Hole | undefined;
}

/** Footprints that point away from the figure. Far targets are paler, so the sea stays readable. */
function WalkMark({ target: { via, middle }, hacked, figure }: Props) {
  const turn = bearing(via[via.length - 1] ?? figure ?? middle, middle);
  const fill = hacked ? "none" : GLOW;
  return (
    <>
      {via.length ? (
        <circle
          r={TARGET_RADIUS - 3}
          fill={fill}
          fill-opacity="0.6"
          stroke={SUN}
          stroke-width="5"
          data-middle
        />
      ) : (
        <Ring radius={TARGET_RADIUS} fill={fill} />
      )}
      {hacked ? (
        <Thing name="move" x={20} y={20} size={36} turn={turn} />
      ) : (
        <Thing name="move" size={via.length ? 38 : 54} turn={turn} />
      )}
    </>
  );
}

function Mark(props: Props) {
  const { event, floe, wasted } = props.target;
  const picture = VERB_PICTURES[event.do];
  if (event.do === "step") return <WalkMark {...props} />;
  if (wasted) {
    return <circle r={TARGET_RADIUS - 3} fill="none" stroke-dasharray="4 9" data-middle />;
  }
  if (floe || !props.hacked) {
    return (
      <>
        <Ring radius={floe ? 42 : TARGET_RADIUS} fill={GLOW} />
        <Thing name={picture} size={floe ? 52 : 56} />
      </>
    );
  }
  return (
    <>
      <Ring radius={TARGET_RADIUS} fill="none" />
      {event.do === "fish" ? (
        <Thing name={picture} x={-11} y={-1} size={70} />
      ) : (
        <>
          <circle cx="17" cy="-17" r="23" fill={event.do === "freeze" ? WATER : PAPER} />
          <Thing name={picture} x={17} y={-17} size={42} />
        </>
      )}
    </>
  );
}

export function Targets(props: { targets: Target[]; position: IcePosition; figure?: Hole }) {
  const { targets, position, figure } = props;
  return (
    <g class="ice-targets" {...inked(2.4)}>
      {targets.map((target) => {
        const { event, floe, holes, middle } = target;
        const hacked = holes.some((hole) => includes(position.hacked, hole));
        return (
          <g key={placeOf(event)} data-target={placeOf(event)} data-verb={event.do}>
            {floe && <path d={floe.outline} fill="none" stroke={SUN} stroke-width="6" />}
            <g transform={moveTo(middle)}>
              <Mark target={target} hacked={hacked} figure={figure} />
            </g>
          </g>
        );
      })}
    </g>
  );
}
