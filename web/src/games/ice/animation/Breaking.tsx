/** Hacking a hole: the pick swings, cracks run further with each blow, and the ice bursts. */

import { INK, inked, type Point, SKY, SUN, WHITE } from "../../../kit";
import { cracks, OpenHole } from "../art/OpenHole";
import { Thing } from "../art/Thing";
import { type Hole, moveTo, thrown } from "../geometry/layout";
import { BLOWS, type Progress } from "./animate";
import { springy, within } from "./easing";
import { Spray } from "./Spray";

/** How far the pick is raised: slowly up, and down all at once. */
export const raised = (t: number) =>
  t < 0.72 ? Math.sin((t / 0.72) * (Math.PI / 2)) : 1 - within(t, 0.72, 1) ** 2;

/** The cracks and the new hole, which are drawn under the figures. */
export function Cracking({
  progress: { phase, nth, t },
  hole,
}: {
  progress: Progress;
  hole: Hole;
}) {
  const blows = phase === "burst" ? BLOWS : nth;
  const length = blows && 12 + 20 * (blows - 1 + within(t, 0, 0.25));
  return (
    <g transform={moveTo(hole)} {...inked(2.8)}>
      <path
        d={cracks(hole, 0, length)}
        fill="none"
        stroke={INK}
        stroke-width={blows ? 1.5 + blows : 0}
        opacity={phase === "burst" ? 1 - within(t, 0.3, 0.9) : 1}
      />
      {phase === "burst" && (
        <>
          <g transform={`scale(${springy(within(t, 0, 0.35))})`}>
            <OpenHole hole={hole} />
          </g>
          <circle r={30 + 80 * t} fill="none" stroke={SKY} stroke-width={14 * (1 - t)} />
        </>
      )}
    </g>
  );
}

interface Props {
  progress: Progress;
  hole: Hole;
  figure: Point;
  /** Where the floe's flag stood, if this is the floe's first hole. */
  flag: Point | undefined;
}

/** The pick, the shards and the flag, which are drawn over the figures. */
export function Breaking({ progress: { phase, nth, t }, hole, figure, flag }: Props) {
  const side = hole.x < figure.x ? -1 : 1;
  const burst = phase === "burst";
  const lift = burst ? 0.5 * t : raised(t) * (nth === BLOWS - 1 ? 1.35 : 1);
  const size = burst ? 1 - within(t, 0.1, 0.4) : nth ? 1 : within(t, 0, 0.3);
  return (
    <>
      <g transform={moveTo(hole)}>
        <g transform={`scale(${side} 1)translate(-80 12)rotate(${10 - 75 * lift})scale(${size})`}>
          <Thing name="hack" x={38} y={-40} size={108} />
        </g>
        {nth > 0 && (
          <Spray of="shard" fill={WHITE} t={t} bits={3 + 2 * nth} reach={50} size={0.6} />
        )}
        {burst && (
          <>
            <Spray of="drop" fill={SKY} t={within(t, 0.1, 1)} bits={9} reach={60} toss={110} />
            <Spray of="shard" fill={WHITE} t={t} bits={11} reach={135} size={1.35} />
          </>
        )}
      </g>
      {burst && flag && (
        <>
          <g transform={moveTo(flag)}>
            <Spray of="star" fill={SUN} t={t} bits={5} reach={60} toss={0} />
          </g>
          <Thing
            name="flag"
            {...thrown(flag, { x: flag.x + 70 * side, y: flag.y - 40 }, t, 90)}
            size={(48 + 50 * t) * (1 - within(t, 0.7, 1))}
            turn={side * 500 * t}
          />
        </>
      )}
    </>
  );
}
