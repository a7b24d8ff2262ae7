/** The trail leads round the pond, through the flowers of one colour for each stage. */

import type { LandProps, Point, TrailScenery } from "../../../kit";
import { Animal } from "../art/Animal";
import { GRASS, PAPER, WATER } from "../art/colours";
import { FLOWERS } from "../art/flowers";
import { LilyPad } from "../art/scenery";
import { Rider, square } from "../art/setup";
import { Arrow, Duckling, Nest, Seesaw } from "../art/signs";
import { At, Inked, Painting } from "../art/svg";
import { DEGREE, polar } from "../space";
import type { Kind } from "../types";

/** Who sits on the lily pads in each stage. */
const VISITORS: Kind[][] = [
  ["frog", "frog"],
  ["butterfly", "butterfly"],
  ["frog", "butterfly"],
  ["bee", "frog"],
  ["dragonfly", "bee"],
];

/** A point of the unit square, by its bearing and its distance from the middle. */
function around(degrees: number, distance: number): Point {
  const [x, y] = polar(degrees * DEGREE, distance);
  return { x: 0.5 + x, y: 0.5 + y };
}

/** The ring is left open, so that its beginning and its end can be told apart. */
const path = (share: number) => around(215 + 290 * share, 0.37);

const FLOWER_BEDS = [
  ...[45, 135, 225, 315].flatMap((corner) => [
    around(corner, 0.62),
    around(corner - 11, 0.54),
    around(corner + 11, 0.54),
  ]),
  around(172, 0.42),
  around(188, 0.34),
];

function Land({ width, height, stage, place }: LandProps) {
  const flowers = Object.values(FLOWERS)[stage - 1]?.shapes ?? [];
  const unit = Math.sqrt(width * height) / 125;
  const [middle, corner] = [place(around(0, 0)), place({ x: 0.75, y: 0.75 })];
  const radii = { rx: Math.abs(corner.x - middle.x), ry: Math.abs(corner.y - middle.y) };
  return (
    <Inked>
      <rect width={width} height={height} fill={GRASS.light} stroke="none" />
      {FLOWER_BEDS.map((bed, index) => (
        <At key={index} {...place(bed)} size={0.36 * unit}>
          <Painting shapes={flowers} />
        </At>
      ))}
      <ellipse cx={middle.x} cy={middle.y} {...radii} fill={WATER.middle} />
      {VISITORS[stage - 1]?.map((kind, side) => (
        <At key={side} {...place(around(180 * side, 0.155))} size={0.15 * unit}>
          <At y={32}>
            <LilyPad />
          </At>
          <At size={0.85}>
            <Animal kind={kind} />
          </At>
        </At>
      ))}
      <At {...middle} size={0.14 * unit}>
        <At y={22}>
          <Nest />
        </At>
        <At size={0.8}>
          <Duckling happy />
        </At>
      </At>
    </Inked>
  );
}

/** A level disc with animals on it, each at its distance from the middle. */
const balanced = (...riders: [kind: Kind, x: number, size: number][]) =>
  square(
    <Seesaw lean={0}>
      {riders.map(([kind, x, size]) => (
        <Rider key={x} kind={kind} x={x} size={size} />
      ))}
    </Seesaw>,
  );

export const TRAIL: TrailScenery = {
  Land,
  path,
  stone: PAPER,
  ideas: {
    "other-side": balanced(["frog", -25, 0.46], ["frog", 25, 0.46]),
    "near-or-far": square(
      <Seesaw lean={0}>
        <Rider kind="butterfly" x={14} size={0.48} />
        <path d="M-10-58H40M-2-65l-8 7l8 7M32-65l8 7l-8 7" stroke-width="4" />
      </Seesaw>,
    ),
    "heavy-near-light-far": balanced(["frog", -17, 0.54], ["butterfly", 33, 0.34]),
    "which-one-off": square(
      <Seesaw lean={0}>
        <Rider kind="frog" x={-24} size={0.44} />
        <At x={24} y={-46} size={0.42}>
          <Animal kind="bee" />
        </At>
        <At x={24} y={-16} size={0.22}>
          <Arrow />
        </At>
      </Seesaw>,
    ),
    "think-ahead": balanced(["butterfly", -31, 0.34], ["bee", 32, 0.32], ["frog", 0, 0.44]),
  },
};
