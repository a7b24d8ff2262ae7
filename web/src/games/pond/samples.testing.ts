/** Seeded positions for the tests: crowded, with piles, and with some animals upside down. */

import type { Targets } from "./input/taps";
import { calloutsIn } from "./scene/callouts";
import { flatCamera, solidCamera } from "./scene/camera";
import { stillOf, type View } from "./scene/snapshot";
import {
  bearingOf,
  clamp,
  combined,
  DEGREE,
  distanceBetween,
  heading,
  type Point,
  polar,
} from "./space";
import type { Aim, Colour, Kind, OpenField, Position } from "./types";

const COLOURS: Colour[] = ["red", "yellow", "blue", "pink", "white"];
const KINDS: Kind[] = ["frog", "butterfly", "bee"];

export const EMPTY: Position = {
  disc: {
    radius: 120,
    pond_radius: 50,
    furthest_aim: 114,
    field_degrees: 36,
    colours: COLOURS.flatMap((colour) => [colour, colour]),
  },
  bodies: {
    frog: { grams: 20, half_size: [17, 13.6, 7] },
    butterfly: { grams: 12, half_size: [15, 12, 6] },
    bee: { grams: 7, half_size: [12, 9.6, 6] },
    dragonfly: { grams: 10, half_size: [20, 8, 5] },
  },
  pieces: [],
  tilt: [0, 0],
  sliding_tilt: 16.7,
  lowest_colour: "red",
  pile: {},
  hands: null,
  drops: [0, 0],
  drops_to_end: 2,
  umbrellas: [0, 0],
  needed: null,
  clearing: false,
  dice: null,
  task: null,
  in_hand: null,
  fields: [],
  open_colour: null,
  offers: [],
  why_not: {},
  landing: null,
  reason: null,
};

export const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed + 1);

/** Numbers from 0 to 1, by Lehmer's generator. */
export function randomOf(seed: number): () => number {
  let state = (seed * 2654435761) % 2147483647;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

const areStacked = ([ax = 0, ay = 0]: readonly number[], [bx = 0, by = 0]: readonly number[]) =>
  distanceBetween([ax, ay], [bx, by]) < 26;

export const openFields = (...numbers: number[]): OpenField[] =>
  numbers.map((number) => ({
    number,
    spots: [60, 84, 108].map((ring) =>
      [6, 18, 30].map((degrees) => [...polar((36 * number + degrees) * DEGREE, ring)]),
    ),
  }));

/** A position with one more piece, set down on whatever is at a point. */
export function withPiece(
  position: Position,
  kind: Kind,
  point: Point,
  upsideDown = false,
): Position {
  const piece = { name: `${kind}-${position.pieces.length + 1}`, kind };
  const half = (of: Kind) => position.bodies[of]?.half_size[2] ?? 0;
  const tops = position.pieces
    .filter(({ pose }) => areStacked(pose, point))
    .map((below) => (below.pose[2] ?? 0) + half(below.kind));
  const [z, facing] = [Math.max(0, ...tops) + half(kind), heading(bearingOf(point))];
  const pose = [...point, z, ...(upsideDown ? combined(facing, [0, 1, 0, 0]) : facing)];
  return {
    ...position,
    pieces: [...position.pieces, { ...piece, pose, field: 0 }],
  };
}

/** From 6 to 13 animals, or for every eighth seed 25. A third are put on or against another. */
export function crowded(seed: number): Position {
  const random = randomOf(seed);
  const [x, y] = polar(7 * random(), 15 * random());
  let position: Position = { ...EMPTY, tilt: [x, y] };
  for (let count = seed % 8 ? 6 + (seed % 8) + (seed % 2) : 25; count > 0; count--) {
    const { pieces } = position;
    const [nearX, nearY] = pieces[Math.floor(3 * random() * pieces.length)]?.pose ?? [];
    const [dx, dy] = polar(7 * random(), nearX === undefined ? 52 + 62 * random() : 20 * random());
    const point: Point = [(nearX ?? 0) + dx, (nearY ?? 0) + dy];
    const onMeadow = polar(bearingOf(point), clamp(Math.hypot(...point), 52, 114));
    const kind = count === 13 ? "dragonfly" : (KINDS[count % 3] ?? "frog");
    position = withPiece(position, kind, onMeadow, random() < 0.08);
  }
  return position;
}

/** One colour's fields are open, or for every fifth seed all. */
export function putting(seed: number): Position {
  const fields =
    seed % 5 ? [(2 * seed) % 10, ((2 * seed) % 10) + 1] : [...COLOURS, ...COLOURS].keys();
  const inHand = { name: "held", kind: KINDS[seed % 3] ?? "frog" };
  return { ...crowded(seed), task: "place", fields: openFields(...fields), in_hand: inHand };
}

/** One kind may be lifted, or for every third seed all, as when an animal travels. */
export function lifting(seed: number, position = crowded(seed)): Position {
  const wanted = KINDS[Math.floor(seed / 3) % 3];
  const offers = position.pieces.flatMap((piece, index) => {
    const above = position.pieces.slice(index + 1).filter((it) => areStacked(it.pose, piece.pose));
    const offer = { ...piece, carries: above.map(({ kind }) => kind), goes_to: [] };
    return seed % 3 === 0 || piece.kind === wanted ? [offer] : [];
  });
  return { ...position, task: "clear", offers };
}

/** Both views, at the sizes that the board has on a tablet and on a phone. */
export const SCREENS = [
  { name: "a tablet in 3D", camera: solidCamera(870, 705) },
  { name: "a phone in 3D", camera: solidCamera(344, 330) },
  { name: "a flat tablet", camera: flatCamera(870, 705) },
  { name: "a flat phone", camera: flatCamera(344, 330) },
];

export function viewOf(position: Position, camera: View["camera"], aim?: Aim): Targets {
  const view = { position, camera, snapshot: stillOf(position, aim) };
  return { ...view, callouts: calloutsIn(view) };
}
