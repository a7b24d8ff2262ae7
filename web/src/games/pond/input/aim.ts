/** What a player has picked but not yet done, and how hints, lessons and the arrow keys pick it. */

import { bearingOf, clamp, DEGREE, distanceBetween, type Point, polar } from "../space";
import type { Aim, Disc, Offer, OpenField, PondEvent, Position, PutAim } from "../types";

/** A point stays this far inside its field, so that rounding cannot carry it over an edge. */
const MARGIN = { millimetres: 0.5, degrees: 0.5 };
/** How far the up and down keys move the aim, in millimetres. */
const STEP_OUT = 10;

const hundredths = (value: number) => Math.round(value * 100) / 100;

export function eventOf({ point, piece }: Aim, rush = 0): PondEvent {
  if (piece) return { do: "lift", piece: piece.name };
  return { do: "put", x: hundredths(point[0]), y: hundredths(point[1]), rush: hundredths(rush) };
}

/** The aim at a piece, if it may be lifted. */
export function aimAtPiece({ offers }: Position, name: string | undefined): Aim | null {
  const piece = offers.find((offer) => offer.name === name);
  return piece ? { piece } : null;
}

const withinReach = (disc: Disc, distance: number) =>
  clamp(distance, disc.pond_radius + MARGIN.millimetres, disc.furthest_aim);

const nearest = (to: Point, among: readonly PutAim[]) =>
  among.reduce((best, aim) =>
    distanceBetween(aim.point, to) < distanceBetween(best.point, to) ? aim : best,
  );

/** The aim at the nearest point of the open fields, of which there must be some. */
export function aimNear({ disc, fields }: Position, point: Point): PutAim {
  const halfWidth = disc.field_degrees / 2 - MARGIN.degrees;
  const distance = withinReach(disc, Math.hypot(...point));
  const candidates = fields.map(({ number }) => {
    const middle = (number + 0.5) * disc.field_degrees;
    const aside = ((bearingOf(point) / DEGREE - middle + 900) % 360) - 180;
    const bearing = (middle + clamp(aside, -halfWidth, halfWidth)) * DEGREE;
    return { point: polar(bearing, distance), field: number };
  });
  return nearest(point, candidates);
}

export function aimOfHint(position: Position, hint: PondEvent | null): Aim | null {
  if (hint?.do === "lift") return aimAtPiece(position, hint.piece);
  if (hint?.do !== "put") return null;
  const point: Point = [hint.x, hint.y];
  return { ...aimNear(position, point), point };
}

/** The aim at the middle spot of a field. */
export function middleOf({ number, spots }: OpenField): PutAim {
  const all = spots.flat();
  return { point: all[all.length >> 1] ?? [0, 0], field: number };
}

/** The tutorial points at the open field that lies highest, or at an animal to lift. */
export function aimOfLesson(position: Position): Aim | null {
  const { fields, tilt } = position;
  const downhill = ({ point: [x, y] }: PutAim) => x * tilt[0] + y * tilt[1];
  const [highest] = fields.map(middleOf).sort((a, b) => downhill(a) - downhill(b));
  return highest ?? choicesOf(position)[0] ?? null;
}

/** The middle of each open field, or each piece that may be lifted, anticlockwise. */
export function choicesOf({ fields, offers }: Position): Aim[] {
  const bearing = ({ pose: [x = 0, y = 0] }: Offer) => bearingOf([x, y]);
  const round = [...offers].sort((a, b) => bearing(a) - bearing(b));
  return [...fields.map(middleOf), ...round.map((piece) => ({ piece }))];
}

/** Each arrow key's step: anticlockwise, and outward. */
const ARROWS: Partial<Record<string, readonly [round: number, out: number]>> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** The aim after a key, or null if it is no arrow. The first arrow aims at the first choice. */
export function aimAfterKey(position: Position, aim: Aim | null, key: string): Aim | null {
  const arrow = ARROWS[key];
  if (!arrow) return null;
  const [round, out] = arrow;
  if (aim?.point) return round ? stepRound(position, aim, round) : stepOut(position, aim, out);
  const choices = choicesOf(position);
  const index = choices.findIndex(({ piece }) => piece?.name === aim?.piece.name);
  return choices[aim ? (index + round + out + choices.length) % choices.length : 0] ?? null;
}

/** One step anticlockwise (1) or clockwise (-1), to the bearing of the next spot of an open field. */
function stepRound({ fields }: Position, from: PutAim, way: number): PutAim {
  const distance = Math.hypot(...from.point);
  const stops = fields.flatMap(({ number, spots: [ring = []] }) =>
    ring.map((spot) => ({ point: polar(bearingOf(spot), distance), field: number })),
  );
  const index = stops.indexOf(nearest(from.point, stops));
  return stops[(index + way + stops.length) % stops.length] ?? from;
}

/** One step toward the edge (1) or the pond (-1). */
function stepOut({ disc }: Position, { point, field }: PutAim, way: number): PutAim {
  const distance = withinReach(disc, Math.hypot(...point) + way * STEP_OUT);
  return { point: polar(bearingOf(point), distance), field };
}
