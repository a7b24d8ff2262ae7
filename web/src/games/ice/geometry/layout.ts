/** Where each hole lies on the screen. A hole is about 100 units wide. */

import type { Point } from "../../../kit";

export interface Hole extends Point {
  name: string;
  floe: string;
  /** Its place in reading order, which is its bit in a set of holes. */
  index: number;
  /** Its cell on the screen, where the board may lie on its side. */
  across: number;
  down: number;
}

export interface Layout {
  holes: Map<string, Hole>;
  /** The holes by `down` and `across`. */
  grid: Hole[][];
  cell: Point;
  width: number;
  height: number;
}

export const UNIT = 100;
const MOST_STRETCH = 1.2;

const holeName = (column: number, row: number) => String.fromCharCode(97 + column) + (row + 1);

/** The `index` of the hole with this name. */
export const indexOf = (name: string, rows: readonly string[]) =>
  (Number(name.slice(1)) - 1) * (rows[0]?.length ?? 0) + name.charCodeAt(0) - 97;

/** Lay a board out to fill a space of this aspect ratio: turned if need be, and stretched a little. */
export function layOut(rows: readonly string[], aspect: number): Layout {
  const columns = rows[0]?.length ?? 0;
  const turned = (columns - rows.length) * (aspect - 1) < 0;
  const [wide, high] = turned ? [rows.length, columns] : [columns, rows.length];
  const stretch = (aspect * high) / wide;
  const side = (factor: number) => Math.round(UNIT * Math.min(Math.max(factor, 1), MOST_STRETCH));
  const cell = { x: side(stretch), y: side(1 / stretch) };

  const grid = Array.from({ length: high }, (_, down) =>
    Array.from({ length: wide }, (_, across): Hole => {
      const [column, row] = turned ? [down, across] : [across, down];
      return {
        name: holeName(column, row),
        floe: rows[row]?.[column] ?? "",
        index: row * columns + column,
        across,
        down,
        x: (across + 0.5) * cell.x,
        y: (down + 0.5) * cell.y,
      };
    }),
  );
  const holes = new Map(grid.flat().map((hole) => [hole.name, hole]));
  return { holes, grid, cell, width: wide * cell.x, height: high * cell.y };
}

/** The hole in whose square a point lies. */
export const holeAt = ({ x, y }: Point, { grid, cell }: Layout): Hole | undefined =>
  grid[Math.floor(y / cell.y)]?.[Math.floor(x / cell.x)];

/** Read a set of holes as the table sends it: a hexadecimal number with one bit a hole. */
export const includes = (holes: string, { index }: Pick<Hole, "index">) =>
  ((Number.parseInt(holes[holes.length - 1 - (index >> 2)] ?? "0", 16) >> (index & 3)) & 1) === 1;

/** A number from -1 to 1 that looks random, but is the same for the same seeds. */
export const jitter = (a: number, b = 0) => (Math.sin(a * 127.1 + b * 311.7 + 1) * 43758.5) % 1;

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const moveTo = ({ x, y }: Point) => `translate(${x} ${y})`;

/** The direction from one point to another, in degrees clockwise from straight up. */
export const bearing = (from: Point, to: Point) =>
  (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;

export const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** A point on the arc from one place to another that is `height` above the straight line. */
export function thrown(from: Point, to: Point, share: number, height: number): Point {
  const { x, y } = between(from, to, share);
  return { x, y: y - 4 * height * share * (1 - share) };
}
