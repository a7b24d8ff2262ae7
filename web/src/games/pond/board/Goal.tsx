/**
 * A puzzle's goal, in the pond. A duckling swims toward the low side, and sits in its nest while the
 * disc is level enough. If it is enough to stay dry, the pond holds a crossed-out drop instead.
 */

import type { ComponentChildren } from "preact";
import { CORAL } from "../art/colours";
import { NoDrop } from "../art/setup";
import { Arrow, Duckling, Nest, Splash } from "../art/signs";
import { At, Inked } from "../art/svg";
import { pixelOnDisc, steepnessOf, type View } from "../scene/snapshot";
import { bearingOf, clamp, mix, type Point, polar, tiltOf } from "../space";
import type { PuzzleGoal } from "../types";

/** How far from the centre the duckling swims when it is not at home, in millimetres. */
const AWAY = { least: 31, most: 39 };
/** It is furthest away at this load. */
const STEEP = 0.8;

interface Props extends View {
  goal: PuzzleGoal;
  /** While the disc moves, its tilt counts instead of the load that the table has given. */
  moving: boolean;
}

export function Goal({ goal, moving, ...view }: Props) {
  const { position, snapshot, camera } = view;
  const downhill = bearingOf(tiltOf(snapshot.disc));
  const load = moving ? steepnessOf(position, snapshot.disc) : goal.load;

  /** A drawing at a point of the disc, so many millimetres wide. */
  const placed = (point: Point, width: number, drawing: ComponentChildren) => {
    const [x, y] = pixelOnDisc(view, point);
    return (
      <At x={x} y={y} size={(width * camera.scale) / 100}>
        {drawing}
      </At>
    );
  };

  const drawn = () => {
    if (goal.miss === "pond") return null;
    if (goal.miss === "splash") return placed([0, 6], 60, <Splash />);
    if (goal.most_load === null) return placed([0, 0], 46, <NoDrop />);
    const isHome = load <= goal.most_load;
    const away = mix(AWAY.least, AWAY.most, clamp(load / STEEP, 0, 1));
    const [x, y] = pixelOnDisc(view, isHome ? [0, 7] : polar(downhill, away));
    const size = 0.28 * camera.scale;
    // It looks toward its nest.
    const facing = !isHome && Math.cos(downhill) > 0 ? -1 : 1;
    return (
      <>
        {placed([0, 0], 36, <Nest />)}
        <g
          class="pond-duckling"
          data-home={isHome}
          style={{ transform: `translate(${x}px, ${y}px)` }}
        >
          <g transform={`scale(${facing * size} ${size})`}>
            <Duckling happy={isHome} />
          </g>
        </g>
      </>
    );
  };

  const pressing = (
    <At y={-25} turn={180}>
      <Arrow fill={CORAL} />
    </At>
  );
  return (
    <svg class="pond-layer pond-goal" data-miss={goal.miss} aria-hidden="true">
      <Inked>
        {drawn()}
        {goal.miss === "leans" && placed(polar(downhill, position.disc.radius + 6), 32, pressing)}
      </Inked>
    </svg>
  );
}
