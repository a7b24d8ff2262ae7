import { INK } from "../art/colours";
import { Glass } from "../art/Glass";
import { At, Inked } from "../art/svg";
import { steepnessOf, type View } from "../scene/snapshot";
import { clamp, tiltOf } from "../scene/space";

/** The spirit level, in the corner that the round disc leaves free. */
export function Level({ position, snapshot, camera }: View) {
  const { centre, scale } = camera;
  const radius = clamp(21 * scale, 27, 58);
  const x = Math.max(radius + 2, centre[0] - 142 * scale);
  const y = Math.max(radius + 2, centre[1] - 142 * scale);
  const [downX, downY] = tiltOf(snapshot.disc);
  return (
    <svg class="pond-layer" aria-hidden="true">
      <Inked>
        <At x={x} y={y} size={radius / 50}>
          <circle cy="5" r="49" fill={INK} opacity="0.25" stroke="none" />
          <Glass steepness={steepnessOf(position, snapshot.disc)} uphill={[-downX, -downY]} />
        </At>
      </Inked>
    </svg>
  );
}
