/** What lies under the disc in both views: its shadow on the water, and the ripples of a plunge. */

import { WATER, WHITE } from "../art/colours";
import { outline, ring } from "../scene/camera";
import { type View, WATER_LEVEL } from "../scene/snapshot";
import { rotated, type Vector } from "../space";

export function Lake({ position, snapshot, camera }: View) {
  const { radius } = position.disc;
  const ripple = ([x, y]: Vector, size: number) => outline(camera, ring([x, y, WATER_LEVEL], size));
  // The higher a part of the edge, the further aside the sun throws its shadow.
  const shadow = ring([0, 0, 0], radius).map((point): Vector => {
    const [x, y, z] = rotated(snapshot.disc, point);
    return [x + 0.2 * (z - WATER_LEVEL), y, WATER_LEVEL];
  });
  const swimmers = snapshot.animals.filter(({ at }) => at[2] < WATER_LEVEL + 5);
  return (
    <svg class="pond-layer" aria-hidden="true" fill="none" stroke={WHITE}>
      <g stroke-width={1.2 * camera.scale} stroke-linecap="round">
        <path
          d={ripple([0, 0, 0], radius + 12)}
          opacity="0.55"
          pathLength={100}
          stroke-dasharray="14 3 4 4"
        />
        <path
          d={ripple([0, 0, 0], radius + 27)}
          opacity="0.3"
          pathLength={100}
          stroke-dasharray="7 5 2 6"
        />
        <path d={outline(camera, shadow)} fill={WATER.dark} stroke="none" opacity="0.6" />
        {swimmers.map(({ name, at }) => (
          <path key={name} d={ripple(at, 19)} fill={WATER.light} fill-opacity="0.6" />
        ))}
        {snapshot.plunges?.map(({ at, age }) => (
          <path key={at} d={ripple(at, 14 + 44 * age) + ripple(at, 26 * age)} opacity={1 - age} />
        ))}
      </g>
    </svg>
  );
}
