/** Points on the fields that are open for a put. */

import type { Disc, Position } from "../types";
import { bearingOf, clamp, DEGREE, distanceBetween, type Point, polar } from "./space";

/** A point stays this far inside its field, so that rounding cannot carry it over an edge. */
const MARGIN = { millimetres: 0.5, degrees: 0.5 };
/** An animal that hangs further over the edge would topple off by itself. */
const EDGE_CLEARANCE = 6;
const SPOTS_ACROSS = 3;
const STEP_OUT = 10;

const degreesOf = (point: Point) => (bearingOf(point) / DEGREE + 360) % 360;

/** The colour of the field that lies in the direction of a point. */
export const colourToward = (disc: Disc, point: Point) =>
  disc.colours[Math.floor(degreesOf(point) / disc.field_degrees)] ?? "";

/** The direction of a point, as on a clock that lies on the table. */
export const hourToward = (point: Point) => Math.round((450 - degreesOf(point)) / 30) % 12 || 12;

/** How far out a point is: 0 at the pond's shore, and 1 at the disc's edge. */
export const outwardness = (disc: Disc, point: Point) =>
  (Math.hypot(...point) - disc.pond_radius) / (disc.radius - disc.pond_radius);

const inMeadow = (disc: Disc, distance: number) =>
  clamp(distance, disc.pond_radius + MARGIN.millimetres, disc.radius - EDGE_CLEARANCE);

function nearest(to: Point, among: readonly Point[]): Point {
  return among.reduce((best, point) =>
    distanceBetween(point, to) < distanceBetween(best, to) ? point : best,
  );
}

/** The nearest point of the open fields, of which there must be some. */
export function nearestOpen({ disc, fields }: Position, point: Point): Point {
  const reach = disc.field_degrees / 2 - MARGIN.degrees;
  const distance = inMeadow(disc, Math.hypot(...point));
  const candidates = fields.map((field) => {
    const middle = (field + 0.5) * disc.field_degrees;
    const aside = ((degreesOf(point) - middle + 540) % 360) - 180;
    return polar((middle + clamp(aside, -reach, reach)) * DEGREE, distance);
  });
  return nearest(point, candidates);
}

/** The stops of the arrow keys at one distance from the centre, anticlockwise. */
function spots({ disc, fields }: Position, distance: number): Point[] {
  return fields.flatMap((field) =>
    Array.from({ length: SPOTS_ACROSS }, (_, spot) => {
      const across = (spot + 0.5) / SPOTS_ACROSS;
      return polar((field + across) * disc.field_degrees * DEGREE, distance);
    }),
  );
}

/** The middle of a field, a little toward the pond. */
export const middleOf = (disc: Disc, field: number) =>
  polar((field + 0.5) * disc.field_degrees * DEGREE, disc.pond_radius + 2.5 * STEP_OUT);

/** The middle of the open field that lies highest, which is where a put helps the balance most. */
export function highestOpen({ disc, fields, tilt }: Position): Point | undefined {
  const downhill = ([x, y]: Point) => x * tilt[0] + y * tilt[1];
  return fields.map((field) => middleOf(disc, field)).sort((a, b) => downhill(a) - downhill(b))[0];
}

/** One step anticlockwise (1) or clockwise (-1), skipping the fields that are not open. */
export function stepRound(position: Position, from: Point, way: number): Point {
  const stops = spots(position, Math.hypot(...from));
  return stops[(stops.indexOf(nearest(from, stops)) + way + stops.length) % stops.length] ?? from;
}

/** One step toward the edge (1) or the pond (-1). */
export function stepOut({ disc }: Position, from: Point, way: number): Point {
  return polar(bearingOf(from), inMeadow(disc, Math.hypot(...from) + way * STEP_OUT));
}
