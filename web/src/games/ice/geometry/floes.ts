/** The outlines of floes. Neighbours share their irregular corners, so they fit like broken ice. */

import type { Point } from "../../../kit";
import { between, type Hole, jitter, type Layout } from "./layout";

export interface Floe {
  letter: string;
  holes: [Hole, ...Hole[]];
  /** Its outer edge and that of each lake in it, as polygons. */
  shores: Point[][];
  /** The same with rounded corners, as an SVG path. */
  outline: string;
  /** A spot between its holes, for a flag or a drop. */
  middle: Point;
}

/** One side of a cell, run clockwise: it starts at a corner of the grid, and has a heading. */
interface Edge extends Point {
  heading: Point;
}

/** In board units: how far a shore is pulled in, and how far its corners stray from the grid. */
const CHANNEL = 5;
const KINK = 5;
/** The share of each side of a corner that is rounded off. */
const ROUNDING = 0.36;
const SIDES = [
  { x: 0, y: 0, heading: { x: 1, y: 0 } },
  { x: 1, y: 0, heading: { x: 0, y: 1 } },
  { x: 1, y: 1, heading: { x: -1, y: 0 } },
  { x: 0, y: 1, heading: { x: 0, y: -1 } },
];

export function cutFloes(layout: Layout): Floe[] {
  const floes = new Map<string, Floe["holes"]>();
  for (const hole of layout.holes.values()) {
    if (!floes.get(hole.floe)?.push(hole)) floes.set(hole.floe, [hole]);
  }
  return [...floes].map(([letter, holes]) => {
    const shores = edgeLoops(layout, holes).map((loop) => cut(loop, layout.cell));
    const outline = shores.map(rounded).join("");
    return { letter, holes, shores, outline, middle: middleOf(layout, holes) };
  });
}

/** A point is on a floe if a line from it to the right crosses its shores an odd number of times. */
export function isOnFloe({ x, y }: Point, { shores }: Floe): boolean {
  const crossings = shores.flatMap((shore) =>
    shore.filter((from, index) => {
      const to = around(shore, index + 1);
      return from.y > y !== to.y > y && x < between(from, to, (y - from.y) / (to.y - from.y)).x;
    }),
  );
  return crossings.length % 2 === 1;
}

/** The closed runs of edges around a floe: one, and one more for each lake in it. */
function edgeLoops({ grid }: Layout, holes: Hole[]): Edge[][] {
  const edges = new Set<Edge>();
  for (const { across, down, floe } of holes) {
    for (const { x, y, heading } of SIDES) {
      if (grid[down - heading.x]?.[across + heading.y]?.floe !== floe) {
        edges.add({ x: across + x, y: down + y, heading });
      }
    }
  }
  const found: Edge[][] = [];
  for (const first of edges) {
    const shore: Edge[] = [];
    for (let edge: Edge | undefined = first; edge; edge = following(edge, edges)) {
      shore.push(edge);
      edges.delete(edge);
    }
    found.push(shore);
  }
  return found;
}

/** Where a floe touches itself corner to corner, its shore turns left. */
function following({ x, y, heading }: Edge, edges: Set<Edge>): Edge | undefined {
  const next = [...edges].filter((edge) => edge.x === x + heading.x && edge.y === y + heading.y);
  return next.find((edge) => edge.heading.x * heading.y > edge.heading.y * heading.x) ?? next[0];
}

/** Points along a shore, pulled in to leave a channel of water. */
function cut(shore: Edge[], cell: Point): Point[] {
  const place = (x: number, y: number, along: Point) => ({
    x: x * cell.x + jitter(x, y) * KINK - along.y * CHANNEL,
    y: y * cell.y + jitter(y + 40, x) * KINK + along.x * CHANNEL,
  });
  return shore.flatMap(({ x, y, heading }, index) => {
    const before = around(shore, index - 1).heading;
    const corner = { x: heading.x || before.x, y: heading.y || before.y };
    return [place(x, y, corner), place(x + heading.x / 2, y + heading.y / 2, heading)];
  });
}

function rounded(points: Point[]): string {
  const write = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const curves = points.map((point, index) => {
    const toward = (side: number) => write(between(point, around(points, index + side), ROUNDING));
    return `${toward(-1)}Q${write(point)} ${toward(1)}`;
  });
  return `M${curves.join("L")}Z`;
}

const around = <T>(ring: T[], index: number) => ring[(index + ring.length) % ring.length] as T;

/** Where four of a floe's holes meet, or else two, or else beside its only one. */
function middleOf({ grid, cell }: Layout, holes: Floe["holes"]): Point {
  for (const [right, below] of [
    [1, 1],
    [1, 0],
    [0, 1],
  ] as const) {
    const hole = holes.find(({ across, down, floe }) =>
      [down, down + below].every((row) =>
        [across, across + right].every((column) => grid[row]?.[column]?.floe === floe),
      ),
    );
    if (hole) return { x: hole.x + (right * cell.x) / 2, y: hole.y + (below * cell.y) / 2 };
  }
  return { x: holes[0].x + 26, y: holes[0].y - 22 };
}
