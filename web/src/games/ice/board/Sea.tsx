/** The part of the board that lies still: water, floes and holes. */

import { box, ICE_SHADE, inked, oval, SEA, SKY, WHITE } from "../../../kit";
import { jagged, OpenHole } from "../art/OpenHole";
import { Thing } from "../art/Thing";
import { WATER } from "../art/things";
import type { Floe } from "../geometry/floes";
import { includes, type Layout, moveTo } from "../geometry/layout";
import type { IceScene } from "../types";

/** The water around the floes, in board units. */
export const MARGIN = 14;

const GOLDEN = "#ffedb0";

function FloeOnWater({ floe, scene: { position, puzzle } }: { floe: Floe; scene: IceScene }) {
  const { outline, holes } = floe;
  const [thawed, broken] = [position.thawed, position.broken].map((set) => includes(set, holes[0]));
  const wanted = puzzle && includes(position.flags, holes[0]);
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
          <path
            d={outline}
            fill={wanted ? GOLDEN : broken ? ICE_SHADE : WHITE}
            transform="translate(0 -4)"
          />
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
  scene: IceScene;
}

export function Sea({ layout, floes, scene }: Props) {
  const { position, puzzle } = scene;
  const hacked = [...layout.holes.values()].filter((hole) => includes(position.hacked, hole));
  return (
    <g {...inked(2.8)}>
      <path d={seaOutline(layout)} fill={SEA} stroke-width="4" />
      {floes.map((floe) => (
        <FloeOnWater key={floe.letter} floe={floe} scene={scene} />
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
          !puzzle && includes(position.flags, hole),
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
