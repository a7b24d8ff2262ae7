/** The five flowers. Each colour has a shape of its own, so nothing is told by colour alone. */

import { oval } from "../../../kit";
import type { Colour } from "../types";
import { GRASS, INK, SUN, WHITE } from "./colours";
import type { PaintedPath } from "./svg";

/** The corners of an animal that repeats round the origin, starting at the top. */
function corners(count: number, radius: (corner: number) => number): string[] {
  return Array.from({ length: count + 1 }, (_, corner) => {
    const [angle, reach] = [(2 * Math.PI * corner) / count, radius(corner)];
    return `${(reach * Math.sin(angle)).toFixed(2)} ${(-reach * Math.cos(angle)).toFixed(2)}`;
  });
}

const inked = (path: string, fill: string): PaintedPath => ({
  path,
  fill,
  stroke: INK,
  width: 1.15,
});
const gleam = (path: string): PaintedPath => ({ path, stroke: WHITE, width: 1.3, opacity: 0.75 });

interface Flower {
  /** The colour of its fields. */
  ground: string;
  /** Its outline on the disc, where only the animals are drawn in ink. */
  edge: string;
  /** Its blossom, within 11 of the origin. */
  shapes: PaintedPath[];
}

export const FLOWERS: Record<Colour, Flower> = {
  red: {
    ground: "#ffab9c",
    edge: "#a51f2b",
    shapes: [
      inked("M0 11C-4 11-7 9-8 6C-4 5-1 7 0 9C1 7 4 5 8 6C7 9 4 11 0 11Z", GRASS.light),
      inked("M-8-9L-3.5-5L0-10.5L3.5-5L8-9C9.5 0 6 6 0 6S-9.5 0-8-9Z", "#e02f35"),
      gleam("M-5.3-3Q-5 1-2.5 2.7"),
    ],
  },
  yellow: {
    ground: "#ffe27a",
    edge: "#c98210",
    shapes: [
      inked(`M${corners(10, (corner) => (corner % 2 ? 5.4 : 11)).join("L")}Z`, "#ffc517"),
      inked(oval(0, 0, 2.6), "#f08a2c"),
    ],
  },
  blue: {
    ground: "#8fb0f7",
    edge: "#2447a8",
    shapes: [
      inked(oval(0, 7.6, 2.4), SUN),
      inked(
        "M0-10C5-10 6.5-6 6.5-2C6.5 2 8 4 10 6Q6 8 3.5 5Q0 8.5-3.5 5Q-6 8-10 6C-8 4-6.5 2-6.5-2C-6.5-6-5-10 0-10Z",
        "#3566e0",
      ),
      gleam("M-3.6-2Q-3.6-6-1.5-7"),
    ],
  },
  pink: {
    ground: "#fcc4e0",
    edge: "#c93f88",
    shapes: [
      inked("M0 9.5C-14 0-10.5-9-5-9Q-1.5-9 0-5Q1.5-9 5-9C10.5-9 14 0 0 9.5Z", "#f768b0"),
      gleam("M-7-2.5Q-7.2-5.5-5-6"),
    ],
  },
  white: {
    ground: "#f7f4ea",
    edge: "#a39c8a",
    shapes: [
      inked(`M${corners(8, () => 6).join("A2.5 2.5 0 1 1 ")}Z`, WHITE),
      inked(oval(0, 0, 3.4), SUN),
    ],
  },
};

export const isColour = (name: string): name is Colour => name in FLOWERS;
