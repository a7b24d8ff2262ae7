import { Icon, INK } from "../../../kit";
import { Thing } from "../art/Thing";
import { allFishOf, fishOf, type IceScene } from "../types";
import { Tank } from "./Tank";

/** A player's tub, head start included, with the fish counted and the points where they differ. */
export function Tub({ scene, seat }: { scene: IceScene; seat: number }) {
  const { goal, big } = scene.position;
  const fish = fishOf(scene, seat);
  const withPoints = scene.rules.big_points > 1;
  const digits = `${fish}/${goal}`.length;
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

/** The one tub of a game together, and how many fish it still needs. */
export function SharedTub({ scene }: { scene: IceScene }) {
  const { goal, needed } = scene.position;
  const big = scene.position.big.reduce((sum, fish) => sum + fish, 0);
  const columns = Math.min(10, Math.max(6, Math.ceil(Math.sqrt(2.5 * goal))));
  return (
    <svg viewBox="0 0 300 100" aria-hidden="true" font-weight="600" fill={INK} data-needed={needed}>
      <Tank
        owner="shared"
        fish={allFishOf(scene)}
        big={big}
        goal={goal}
        width={226}
        columns={columns}
        rows={4}
      />
      {needed ? (
        <>
          <Thing name="missing" x={263} y={27} size={56} />
          <text
            x="263"
            y="88"
            text-anchor="middle"
            font-size={Math.min(48, 120 / String(needed).length)}
          >
            {needed}
          </text>
        </>
      ) : (
        <Icon name="star" x={231} y={18} size={64} />
      )}
    </svg>
  );
}
