/** The top of the disc, in millimetres with y down: the same painting in both views. */

import { oval } from "../../../kit";
import { DEGREE, polar } from "../space";
import type { Colour, Disc } from "../types";
import { GRASS, INK, WATER, WHITE, WOOD } from "./colours";
import { FLOWERS } from "./flowers";
import type { PaintedPath } from "./svg";

/** How far the wooden rim is drawn beyond the meadow, and how thick the disc is drawn. */
export const RIM = 3;
export const THICKNESS = 13;

/** Where a field's flowers grow: across the field, out through the meadow, and their size. */
const BEDS = [
  [0.5, 0.28, 0.78],
  [0.28, 0.74, 0.95],
  [0.73, 0.68, 0.85],
] as const;

/** The disc's painting. If `bright` fields are given they are outlined, and the others are dark. */
export function meadow(disc: Disc, bright?: readonly number[]): PaintedPath[] {
  const isBright = (field: number) => !bright || bright.includes(field);
  return [
    { path: oval(0, 0, disc.radius + RIM), fill: WOOD.light },
    ...disc.colours.flatMap((colour, field) => flowerField(disc, field, colour, isBright(field))),
    ...pond(disc.pond_radius),
    ...(bright ?? []).flatMap((field) => [
      { path: sector(disc, field), stroke: INK, width: 4.2 },
      { path: sector(disc, field), stroke: WHITE, width: 2.4 },
    ]),
  ];
}

function spot(disc: Disc, field: number, distance: number) {
  return polar(-field * disc.field_degrees * DEGREE, distance);
}

function sector(disc: Disc, field: number): string {
  const { radius, pond_radius: shore } = disc;
  const corner = (side: number, distance: number) => spot(disc, field + side, distance).join(" ");
  const rim = `L${corner(0, radius)}A${radius} ${radius} 0 0 0 ${corner(1, radius)}`;
  return `M${corner(0, shore)}${rim}L${corner(1, shore)}A${shore} ${shore} 0 0 1 ${corner(0, shore)}Z`;
}

function flowerField(disc: Disc, field: number, colour: Colour, bright: boolean): PaintedPath[] {
  const { ground, edge, shapes } = FLOWERS[colour];
  const flowers = BEDS.flatMap(([across, out, size]) => {
    const distance = disc.pond_radius + out * (disc.radius - disc.pond_radius);
    const place = [...spot(disc, field + across, distance), size * (bright ? 1 : 0.62)] as const;
    return shapes.map((shape) => ({ ...shape, place, stroke: shape.fill ? edge : shape.stroke }));
  });
  const fill = bright ? ground : "#1f5236"; // Dark, so that every eye can find a frog on it.
  return [{ path: sector(disc, field), fill, stroke: "#63ab58", width: 1.6 }, ...flowers];
}

/** The pond is drawn for a radius of 50, and scaled to the real one. */
function pond(radius: number): PaintedPath[] {
  const lilyPad = "M0 0L9-4A10 10 0 1 0 9.5 3Z";
  const scale = radius / 50;
  const water: PaintedPath[] = [
    { path: oval(0, 0, 50), fill: WATER.middle, stroke: GRASS.dark, width: 5 },
    { path: oval(0, 0, 47.5), fill: "#4aa9d4", stroke: GRASS.light, width: 2.4 },
    { path: oval(0, 2.5, 43.5), fill: WATER.middle },
    { path: oval(2, 5, 29), fill: WATER.light, opacity: 0.35 },
    {
      path: "M-30-14q4 4 8 0q4 4 8 0M10 30q4 4 8 0q4 4 8 0M-6-30q3 3 6 0q3 3 6 0",
      stroke: WHITE,
      width: 1.5,
      opacity: 0.85,
    },
  ];
  const pads = [
    [-23, 19, 1.15],
    [25, -12, 0.85],
  ] as const;
  return [
    ...water.map((shape): PaintedPath => ({ ...shape, place: [0, 0, scale] })),
    ...pads.map(
      ([x, y, size]): PaintedPath => ({
        path: lilyPad,
        fill: GRASS.light,
        stroke: GRASS.dark,
        width: 1.3,
        place: [x * scale, y * scale, size * scale],
      }),
    ),
  ];
}
