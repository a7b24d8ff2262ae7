/** The players' tubs, or the one that they share. */

import { box, Icon, INK, inked, type Point, Shapes, WHITE, WOOD } from "../../../kit";
import { Thing } from "../art/Thing";
import { WATER } from "../art/things";
import { allFishOf, fishOf, type IceScene } from "../types";
import "./tub.css";

const [TOP, BOTTOM] = [14, 94];
/** How far each wall leans out. */
const SLOPE = 9;

interface Props {
  /** Whose it is, by which the close-up finds where a catch flies to. */
  owner: number | "shared";
  fish: number;
  big: number;
  goal: number;
  width: number;
  /** The places for fish. With a larger goal, each stands for more than one. */
  columns: number;
  rows: number;
}

/** A glass tub, 100 high, that is full at the goal. A shared one shows its empty places too. */
function Tank({ owner, fish, big, goal, width, columns, rows }: Props) {
  const places = Math.min(goal, columns * rows);
  const full = Math.min(1, fish / goal);
  const seen = fish < goal ? Math.min(places - 1, Math.ceil((fish * places) / goal)) : places;
  const seenBig = Math.ceil((big * seen) / fish);
  const rowHeight = (BOTTOM - TOP - 10) / Math.ceil(places / columns);
  const [left, floor] = [5 + SLOPE, width - 10 - 2 * SLOPE];
  const walls = (share: number) =>
    `M${left - SLOPE * share} ${BOTTOM - share * (BOTTOM - TOP)}L${left} ${BOTTOM}h${floor}` +
    `l${SLOPE * share} ${-share * (BOTTOM - TOP)}`;
  return (
    <g
      key={fish}
      class={fish ? "ice-tub" : undefined}
      data-tub={owner}
      data-fish={fish}
      {...inked(3.4)}
    >
      <Shapes of={[[`${walls(1)}z`, WHITE, 0]]} />
      <Shapes of={[[`${walls(full)}z`, WATER, 0]]} />
      {Array.from({ length: owner === "shared" ? places : seen }, (_, place) => {
        const row = Math.floor(place / columns);
        const apart = (floor - 8 + 3 * row) / columns;
        const name = place >= seen ? "missing" : place < seenBig ? "big" : "small";
        return (
          <Thing
            key={place}
            name={name}
            x={width / 2 + ((place % columns) - (columns - 1) / 2) * apart}
            y={BOTTOM - 5 - (row + 0.5) * rowHeight}
            size={((floor - 8) / columns) * { missing: 1.05, small: 1.35, big: 1.6 }[name]}
            flipped={row % 2 === 1}
          />
        );
      })}
      <Shapes
        of={[
          [walls(1)],
          [box(2, TOP - 9, width - 4, 10, 5) + box(left - 3, BOTTOM - 4, floor + 6, 8, 4), WOOD],
        ]}
      />
    </g>
  );
}

/** The fish caught, large, and after them the goal. */
function Count({ x, y, fish, goal }: Point & { fish: number; goal: number }) {
  const size = Math.min(46, 200 / `${fish}/${goal}`.length);
  return (
    <text x={x} y={y} text-anchor="middle" font-size={size}>
      {fish}
      <tspan font-size="65%">/{goal}</tspan>
    </text>
  );
}

/** A player's tub, head start included, with the fish counted and the points where they differ. */
export function Tub({ scene, seat }: { scene: IceScene; seat: number }) {
  const { goal, big } = scene.position;
  const fish = fishOf(scene, seat);
  const withPoints = scene.rules.big_points > 1;
  return (
    <svg viewBox="0 0 200 100" aria-hidden="true" font-weight="600" fill={INK}>
      <Tank
        owner={seat}
        fish={fish}
        big={big[seat] ?? 0}
        goal={goal}
        width={102}
        columns={3}
        rows={5}
      />
      <Count x={152} y={withPoints ? 44 : 66} fish={fish} goal={goal} />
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

/** The one tub of a game together. */
export function SharedTub({ scene }: { scene: IceScene }) {
  const { goal } = scene.position;
  const big = scene.position.big.reduce((sum, fish) => sum + fish, 0);
  const columns = Math.min(10, Math.max(6, Math.ceil(Math.sqrt(2.5 * goal))));
  return (
    <svg viewBox="0 0 300 100" aria-hidden="true" font-weight="600" fill={INK}>
      <Tank
        owner="shared"
        fish={allFishOf(scene)}
        big={big}
        goal={goal}
        width={198}
        columns={columns}
        rows={4}
      />
      <Count x={250} y={66} fish={allFishOf(scene)} goal={goal} />
    </svg>
  );
}
