/** The targets of the board's mode, each in yellow with the picture of its verb. */

import { ICE_SHADE, INK, inked, PAPER, SUN } from "../../shell/art/paints";
import { VERB_PICTURES } from "../art/pictures";
import { Thing } from "../art/Thing";
import { TARGET_RADIUS, type Target } from "../input/targets";
import { type IcePosition, placeOf } from "../types";
import { includes, moveTo } from "./layout";

const GLOW = "#ffe9a8";
const RING = TARGET_RADIUS - 6;

function FloeTarget({ target: { event, middle }, outline }: { target: Target; outline: string }) {
  const melting = event.do === "thaw";
  return (
    <>
      <path d={outline} fill={SUN} fill-opacity={melting ? 0.3 : 0} stroke={SUN} stroke-width="8" />
      <g transform={moveTo(middle)}>
        <circle r="36" fill={melting ? GLOW : ICE_SHADE} stroke-width="3.5" data-middle />
        <Thing name={VERB_PICTURES[event.do]} size={58} />
      </g>
    </>
  );
}

/** On whole ice a disc. Round a hole or a figure a ring, so that what is there stays seen. */
function HoleTarget({ target, ring }: { target: Target; ring: boolean }) {
  const { event, middle, wasted } = target;
  const picture = VERB_PICTURES[event.do];
  if (wasted) {
    return (
      <g transform={moveTo(middle)} fill="none">
        <circle r={RING} stroke={INK} stroke-width="3" stroke-dasharray="4 9" data-middle />
      </g>
    );
  }
  return (
    <g transform={moveTo(middle)}>
      <circle r={RING} fill={ring ? "none" : GLOW} stroke-width="12" data-middle />
      <circle r={RING} fill="none" stroke={SUN} stroke-width="7" />
      {ring && <circle cx="18" cy="18" r="23" fill={PAPER} />}
      {ring ? <Thing name={picture} x={18} y={18} size={38} /> : <Thing name={picture} size={56} />}
    </g>
  );
}

export function Targets({ targets, position }: { targets: Target[]; position: IcePosition }) {
  return (
    <g class="ice-targets" {...inked(2.4)}>
      {targets.map((target) => {
        const { event, floe, holes } = target;
        const place = placeOf(event);
        const ring = holes.some((hole) => includes(position.hacked, hole));
        return (
          <g key={place} data-target={place} data-verb={event.do}>
            {floe ? (
              <FloeTarget target={target} outline={floe.outline} />
            ) : (
              <HoleTarget target={target} ring={ring} />
            )}
          </g>
        );
      })}
    </g>
  );
}
