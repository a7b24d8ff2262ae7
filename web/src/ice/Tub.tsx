import { Icon } from "../shell/art/Icon";
import { INK, inked, WHITE, WOOD } from "../shell/art/paints";
import { box, Shapes } from "../shell/art/Shapes";
import { Thing } from "./art/Thing";
import { WATER } from "./art/things";
import { fishOf, type IceScene, rulesOf } from "./types";

const SLOTS = 15;
const PER_ROW = 3;
const [TOP, BOTTOM] = [14, 94];

/** A glass tub that is full at the goal, the fish counted, and the points where they differ. */
export function Tub({ scene, seat }: { scene: IceScene; seat: number }) {
  const { fish_to_end: goal, big_points: bigPoints } = rulesOf(scene);
  const fish = fishOf(scene, seat);
  const full = Math.min(1, fish / goal);
  const slots = Math.min(goal, SLOTS);
  const seen = Math.ceil(full * slots);
  const seenBig = Math.ceil(((scene.position.big[seat] ?? 0) * seen) / fish);
  const rowHeight = (BOTTOM - TOP - 10) / Math.ceil(slots / PER_ROW);
  const level = BOTTOM - full * (BOTTOM - TOP);
  const slope = 9 * full;
  const withPoints = bigPoints > 1;
  const digits = `${fish}/${goal}`.length;
  return (
    <svg viewBox="0 0 200 100" aria-hidden="true" font-weight="600" fill={INK}>
      <g
        key={fish}
        class={fish ? "ice-tub" : undefined}
        data-tub={seat}
        data-fish={fish}
        {...inked(3.4)}
      >
        <Shapes
          of={[
            [`M5 ${TOP}h92l-9 ${BOTTOM - TOP}H14z`, WHITE],
            [`M14 ${BOTTOM}h74l${slope} ${level - BOTTOM}H${14 - slope}z`, WATER, 0],
          ]}
        />
        {Array.from({ length: seen }, (_, slot) => {
          const row = Math.floor(slot / PER_ROW);
          const x = 51 + ((slot % PER_ROW) - 1) * (22 + row);
          const [name, size] = slot < seenBig ? (["big", 36] as const) : (["small", 31] as const);
          return (
            <Thing
              key={slot}
              name={name}
              x={x}
              y={BOTTOM - 5 - (row + 0.5) * rowHeight}
              size={size}
              flipped={row % 2 === 1}
            />
          );
        })}
        <Shapes
          of={[
            [`M5 ${TOP}l9 ${BOTTOM - TOP}h74l9 ${TOP - BOTTOM}`],
            [box(2, TOP - 9, 98, 10, 5) + box(11, BOTTOM - 4, 80, 8, 4), WOOD],
          ]}
        />
      </g>
      <text
        x="152"
        y={withPoints ? 44 : 66}
        text-anchor="middle"
        font-size={Math.min(46, 200 / digits)}
      >
        {fish}
        <tspan font-size="65%">/{goal}</tspan>
      </text>
      {withPoints && (
        <>
          <Icon name="star" x={110} y={55} size={38} />
          <text x="150" y="87" font-size={Math.min(34, 84 / String(scene.scores[seat]).length)}>
            {scene.scores[seat]}
          </text>
        </>
      )}
    </svg>
  );
}
