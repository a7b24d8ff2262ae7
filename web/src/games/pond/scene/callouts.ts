/**
 * Every animal is drawn where it is, also under a pile. One that may be lifted, and is hidden or
 * holds others up, gets a callout: a round sign beside it that points at it, and can be tapped.
 */

import { clamp, distanceBetween, type Point, polar } from "../space";
import type { Offer } from "../types";
import { pixelOf } from "./camera";
import { circleRound, visibleShare } from "./picking";
import type { View } from "./snapshot";

/** An animal counts as hidden when less of it is seen than this. */
const WELL_SEEN = 0.6;
/** The least gap between an animal's middle and its callout, in millimetres. */
const TAIL = 16;
/** The cost of each pixel by which a callout overlaps something, in pixels of a longer tail. */
const OVERLAP_COST = { callout: 1000, offer: 20, animal: 2 };

/** An animal that may be lifted, and the pixel of its middle. */
interface Anchor {
  offer: Offer;
  from: Point;
}

/** Its centre and its radius are in pixels. */
export interface Callout extends Anchor {
  centre: Point;
  radius: number;
}

/** Whether a pixel is on the circle, or on the carried animals that stick out above it. */
export const isOnCallout = ({ offer, centre: [x, y], radius }: Callout, pixel: Point) =>
  distanceBetween([x, y], pixel) < radius ||
  (offer.carries.length > 1 && distanceBetween([x, y - radius], pixel) < 0.6 * radius);

export function calloutsIn(view: View): Callout[] {
  const { position, snapshot, camera } = view;
  const radius = clamp(19 * camera.scale, 24, 50);
  const obstacles: { circle: [Point, number]; cost: number }[] = [];
  const waiting: Anchor[] = [];
  const inView = new Set<Anchor>();
  for (const animal of snapshot.animals) {
    const offer = position.offers.find(({ name }) => name === animal.name);
    const [circle, from] = [circleRound(camera, animal), pixelOf(camera, animal.at)];
    obstacles.push({ circle, cost: offer ? OVERLAP_COST.offer : OVERLAP_COST.animal });
    if (!offer) continue;
    if (offer.carries.length || visibleShare(view, animal) < WELL_SEEN)
      waiting.push({ offer, from });
    else inView.add({ offer, from });
  }
  if (position.goal) {
    const pond = position.disc.pond_radius * camera.scale;
    obstacles.push({ circle: [camera.centre, pond], cost: OVERLAP_COST.offer });
  }
  const costAt = (centre: Point) =>
    obstacles.reduce((sum, { circle: [middle, reach], cost }) => {
      return sum + cost * Math.max(0, radius + reach - distanceBetween(centre, middle));
    }, 0);

  const callouts: Callout[] = [];
  for (const { offer, from } of waiting) {
    const [best] = placesAround(view, from, radius)
      .map((centre) => ({ centre, cost: costAt(centre) + tailCost(from, centre) }))
      .sort((a, b) => a.cost - b.cost);
    const centre = best?.centre ?? from;
    // The animals that it carries are drawn above its circle, and need room too.
    obstacles.push({ circle: [centre, 1.3 * radius], cost: OVERLAP_COST.callout });
    const callout = { offer, from, centre, radius };
    callouts.push(callout);
    // On a very crowded disc it may hide another animal, which then needs a callout too.
    for (const other of inView) {
      if (isOnCallout(callout, other.from) && inView.delete(other)) waiting.push(other);
    }
  }
  return callouts;
}

/** A short tail is best. One that points straight up would be hidden by the carried animals. */
function tailCost(from: Point, centre: Point): number {
  const pointsUp = centre[1] - from[1] > Math.abs(centre[0] - from[0]);
  return distanceBetween(centre, from) * (pointsUp ? 3 : 1);
}

/** Centres for a callout, ring by ring round a pixel. Only the board takes taps, so all lie on it. */
function placesAround({ camera }: View, [x, y]: Point, radius: number): Point[] {
  const { width, height, scale } = camera;
  const rings = [1, 1.5, 2, 3, 4, 5, 7].map((radii) => TAIL * scale + radii * radius);
  return rings
    .flatMap((ring) => Array.from({ length: 24 }, (_, step) => polar((step * Math.PI) / 12, ring)))
    .map(([dx, dy]): Point => [x + dx, y + dy])
    .filter(([left, top]) => Math.min(left, top, width - left, height - top) >= radius);
}
