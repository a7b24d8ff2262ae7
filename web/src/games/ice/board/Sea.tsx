/** The part of the board that lies still: water, floes and holes. */

import { box, ICE_SHADE, inked, oval, SEA, type Shape, Shapes, SKY, WHITE } from "../../../kit";
import { Thing } from "../art/Thing";
import { DEEP, EMPTIED, WATER } from "../art/things";
import type { IcePosition } from "../types";
import { type Hole, includes, jitter, type Layout, moveTo } from "./layout";
import type { Floe } from "./outlines";

/** The water around the floes, in board units. */
export const MARGIN = 14;

const jagged = (hole: Hole, radius: number) =>
  `M${Array.from({ length: 11 }, (_, corner) => {
    const angle = ((corner + jitter(hole.index)) * 2 * Math.PI) / 11;
    const reach = radius + 3.5 * jitter(hole.index, corner);
    return `${(reach * Math.cos(angle)).toFixed(1)} ${(0.9 * reach * Math.sin(angle)).toFixed(1)}`;
  }).join(" ")}z`;

/** Cracks that run out from a hole, from `inner` to `outer` units away. */
export const cracks = (hole: Hole, inner: number, outer: number) =>
  Array.from({ length: 6 }, (_, crack) => {
    const at = (share: number, swerve: number) => {
      const angle = ((crack + 0.3 * jitter(hole.index, crack)) * Math.PI) / 3 + swerve;
      const reach = inner + (outer - inner) * share;
      return `${(reach * Math.cos(angle)).toFixed(1)} ${(reach * Math.sin(angle)).toFixed(1)}`;
    };
    return `M${at(0, 0)} ${at(0.4, 0.14)} ${at(0.65, -0.06)} ${at(1, 0.08)}`;
  }).join("");

/** A hacked hole around 0, 0: dark while there may be fish in it, pale once it is emptied. */
export function OpenHole({ hole, emptied }: { hole: Hole; emptied?: boolean }) {
  const bubbles: Shape = [oval(-9, 8, 4.5) + oval(4, -1, 3.2) + oval(12, 11, 2.4), SKY, 0];
  return (
    <>
      <path d={cracks(hole, 28, 43)} fill="none" stroke="#6f9cc0" stroke-width="2" />
      <path d={jagged(hole, 31)} fill={emptied ? WHITE : SKY} />
      <path d={oval(0, 4, 25, 20)} fill={emptied ? EMPTIED : DEEP} stroke="none" />
      {emptied ? <Thing name="bone" y={3} size={46} turn={-14} /> : <Shapes of={[bubbles]} />}
    </>
  );
}

function FloeOnWater({ floe, position }: { floe: Floe; position: IcePosition }) {
  const { outline, holes } = floe;
  const [thawed, broken] = [position.thawed, position.broken].map((set) => includes(set, holes[0]));
  const whole = holes.filter((hole) => !includes(position.hacked, hole));
  const waves = holes.map(({ x, y }) => `M${x - 36} ${y + 35}q6-6 12 0t12 0`);
  return (
    <g>
      {thawed ? (
        <g stroke={WHITE}>
          <path d={outline} fill={WATER} stroke-dasharray="3 11" stroke-width="4" />
          <path d={waves.join("")} fill="none" stroke-width="2.5" />
        </g>
      ) : (
        <>
          <path d={outline} fill={SKY} transform="translate(0 3)" />
          <path d={outline} fill={broken ? ICE_SHADE : WHITE} transform="translate(0 -4)" />
        </>
      )}
      <path
        d={whole.map(({ x, y }) => oval(x, y, 25, 23)).join("")}
        fill={thawed ? "#93cdef" : broken ? "#bcdaf0" : "#e6f3fb"}
        stroke={thawed ? WHITE : "#6f9cc0"}
        stroke-width="2.2"
        stroke-dasharray="1 7.4"
      />
    </g>
  );
}

export function seaOutline({ width, height }: Layout): string {
  const edge = MARGIN - 2;
  return box(-edge, -edge, width + 2 * edge, height + 2 * edge, 48);
}

interface Props {
  layout: Layout;
  floes: Floe[];
  position: IcePosition;
}

export function Sea({ layout, floes, position }: Props) {
  const hacked = [...layout.holes.values()].filter((hole) => includes(position.hacked, hole));
  return (
    <g {...inked(2.8)}>
      <path d={seaOutline(layout)} fill={SEA} stroke-width="4" />
      {floes.map((floe) => (
        <FloeOnWater key={floe.letter} floe={floe} position={position} />
      ))}
      {hacked.map((hole) => {
        const emptied = includes(position.emptied, hole);
        return (
          <g key={hole.name} transform={moveTo(hole)}>
            <OpenHole hole={hole} emptied={emptied} />
            {includes(position.frozen, hole) && (
              <>
                <path d={jagged(hole, 31)} fill={SKY} />
                <Thing name="crystal" size={66} />
                {emptied && <Thing name="bone" x={24} y={30} size={34} turn={-14} />}
              </>
            )}
          </g>
        );
      })}
      {floes.map(({ letter, holes: [hole], middle }) => {
        const [thawed, flagged] = [
          includes(position.thawed, hole),
          !includes(position.broken, hole),
        ];
        return (
          <g key={letter} transform={moveTo(middle)}>
            {flagged && <Thing name="flag" x={thawed ? 24 : 4} y={-10} size={48} />}
            {thawed && <Thing name="drop" x={flagged ? -8 : 0} size={54} />}
          </g>
        );
      })}
    </g>
  );
}
