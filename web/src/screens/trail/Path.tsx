/** One stage of a child's trail: a stone for each puzzle, along a path over the game's land. */
import { useRef } from "preact/hooks";
import { t } from "../../base/messages";
import type { Shapes } from "../../client/api";
import { Avatar } from "../../kit/art/Avatar";
import { Icon } from "../../kit/art/Icon";
import type { Someone } from "../../kit/art/looks";
import { inked, SUN, WHITE } from "../../kit/art/paints";
import { Pointer } from "../../kit/hands/Pointer";
import type { Point } from "../../kit/hands/touches";
import type { TrailScenery } from "../../kit/trail";
import { Button } from "../../kit/ui/Button";
import { useSize } from "../../kit/ui/size";

/** The path is drawn as so many straight pieces. */
const PIECES = 200;

/** Which points of a line part it into equal lengths, so that stones never crowd in a bend. */
function evenlySpaced(line: Point[], count: number): number[] {
  let length = 0;
  const lengths = line.map(({ x, y }, index) => {
    const before = line[index - 1] ?? { x, y };
    length += Math.hypot(x - before.x, y - before.y);
    return length;
  });
  return Array.from({ length: count }, (_, stop) =>
    lengths.findIndex((soFar) => soFar >= length * (stop / (count - 1))),
  );
}

interface Props {
  scenery: TrailScenery;
  stage: number;
  puzzles: Shapes["Trail"]["stages"][number]["puzzles"];
  child: Someone;
  onOpen(puzzle: string): void;
}

export function Path({ scenery, stage, puzzles, child, onOpen }: Props) {
  const land = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(land);
  const place = ({ x, y }: Point) =>
    width < height ? { x: y * width, y: x * height } : { x: x * width, y: y * height };
  const line = Array.from({ length: PIECES + 1 }, (_, piece) =>
    place(scenery.path(piece / PIECES, stage)),
  );
  const stops = evenlySpaced(line, puzzles.length);
  const at = (stone: number) => line[stops[stone] ?? 0] ?? { x: 0, y: 0 };
  const upTo = (stone: number) =>
    line
      .slice(0, (stops[stone] ?? -1) + 1)
      .map(({ x, y }) => `${x},${y}`)
      .join(" ");
  const reached = [...puzzles.map(({ state }) => state), "ahead"].indexOf("ahead") - 1;
  const thick = Math.min(width, height) / 16;
  return (
    <div class="trail-land paper" ref={land}>
      <svg aria-hidden="true" fill="none">
        <scenery.Land width={width} height={height} stage={stage} place={place} />
        <polyline points={upTo(puzzles.length - 1)} {...inked(thick + 6)} />
        <polyline points={upTo(puzzles.length - 1)} {...inked(thick)} stroke={WHITE} />
        <polyline points={upTo(reached)} {...inked(thick)} stroke={SUN} />
      </svg>
      {puzzles.map(({ id, state }, stone) => (
        <Button
          key={id}
          class="trail-stone"
          label={t("trail-stone", { number: stone + 1, state })}
          style={{ left: `${at(stone).x}px`, top: `${at(stone).y}px`, "--face": scenery.stone }}
          data-state={state}
          data-scan={state === "next" ? "first" : undefined}
          onClick={() => onOpen(id)}
        >
          {state === "solved" && <Icon name="star" />}
          {state === "next" && <Avatar player={child} seat={0} />}
          {state === "next" && <Pointer />}
          {(state === "passed" || state === "ahead") && stone + 1}
        </Button>
      ))}
    </div>
  );
}
