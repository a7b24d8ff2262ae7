import { box, inked, Shapes, WHITE, WOOD } from "../../../kit";
import { Thing } from "../art/Thing";
import { WATER } from "../art/things";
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
export function Tank({ owner, fish, big, goal, width, columns, rows }: Props) {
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
