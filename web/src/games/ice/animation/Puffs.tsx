/** When a move is taken back, puffs of snow show where the board changed. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { inked, oval, WHITE } from "../../../kit";
import { type Hole, includes, type Layout, moveTo } from "../geometry/layout";
import type { IcePosition } from "../types";

/** More change than this is a jump through a replay, where puffs would hide the board. */
const MOST_PUFFS = 12;
const PUFF = oval(-22, 8, 24) + oval(22, 10, 22) + oval(0, -16, 27) + oval(0, 20, 22);

const differs = (a: IcePosition, b: IcePosition, hole: Hole) =>
  a.figures.includes(hole.name) !== b.figures.includes(hole.name) ||
  (["hacked", "frozen", "thawed"] as const).some(
    (set) => includes(a[set], hole) !== includes(b[set], hole),
  );

interface Props {
  layout: Layout;
  position: IcePosition;
  /** The position that the board last arrived at, by a step or a jump. */
  arrived: { current: IcePosition };
}

export function Puffs({ layout, position, arrived }: Props) {
  const [holes, setHoles] = useState<Hole[]>([]);
  const jumps = useRef(0);
  useLayoutEffect(() => {
    const changed = [...layout.holes.values()].filter((hole) =>
      differs(arrived.current, position, hole),
    );
    arrived.current = position;
    if (!changed.length || changed.length > MOST_PUFFS) return;
    jumps.current++;
    setHoles(changed);
  }, [position]);
  return holes.map((hole) => (
    <g key={hole.name + jumps.current} transform={moveTo(hole)}>
      <g class="ice-puff" fill={WHITE}>
        <path d={PUFF} {...inked(6)} />
        <path d={PUFF} />
      </g>
    </g>
  ));
}
