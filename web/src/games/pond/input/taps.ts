/** What a finger on the board means. It picks what is drawn under it, and it only ever aims. */

import { type Callout, isOnCallout } from "../scene/callouts";
import { pixelOf, pointUnder } from "../scene/camera";
import { hitAt } from "../scene/picking";
import { ghostAt } from "../scene/piles";
import { pixelOnDisc, type View } from "../scene/snapshot";
import { distanceBetween, flattened, inverse, type Point, polar, rotated } from "../space";
import type { Aim } from "../types";
import { aimAtPiece, aimNear } from "./aim";

/** A tap this many millimetres from an open field was meant for it. */
const NEAR_FIELD = 13;
/** A tap this many pixels from a hinted point was meant for it. */
const NEAR_SUGGESTION = 24;
/** A tap that misses an animal or a callout by this many pixels was meant for it. */
const NEAR_MISS = 18;
const AROUND_A_TAP = [1, 2, 3].flatMap((thirds) =>
  Array.from({ length: 12 }, (_, hour) => polar((hour * Math.PI) / 6, (thirds * NEAR_MISS) / 3)),
);

/** Everything that can be tapped. */
export interface Targets extends View {
  callouts: readonly Callout[];
}

/** A new aim, or else what was tapped: "held" for the animal in hand, or a key of `why_not`. */
export type Tapped = Aim | string;

/** Where to tap for an aim: the callout or the middle of the piece, or the middle of the ghost. */
export function pixelOfAim(targets: Targets, { point, piece }: Aim): Point {
  const { position, snapshot, camera, callouts } = targets;
  if (point) {
    const ghost = position.in_hand && ghostAt(position, position.in_hand, point);
    return pixelOf(camera, rotated(snapshot.disc, ghost?.at ?? [...point, 0]));
  }
  const callout = callouts.find(({ offer }) => offer.name === piece.name);
  const animal = snapshot.animals.find(({ name }) => name === piece.name);
  return callout?.centre ?? pixelOf(camera, animal?.at ?? [0, 0, 0]);
}

/** `suggested` is what a hint or the tutorial points at. */
export function readTap(targets: Targets, pixel: Point, suggested: Aim | null = null): Tapped {
  const { position, snapshot, camera } = targets;
  if (!position.in_hand) return readLift(targets, pixel);
  if (suggested && distanceBetween(pixelOfAim(targets, suggested), pixel) < NEAR_SUGGESTION) {
    return suggested;
  }
  // The animal in hand hovers in front of the meadow, and a tap goes through it.
  const standing = snapshot.animals.filter(({ bubble }) => !bubble);
  const hit = hitAt(targets, pixel, standing);
  // A tap on an animal aims at its back, unless it only leans into the picture of an open field.
  const ground = pointUnder(camera, snapshot.disc, pixel);
  const seen = hit ? flattened(rotated(inverse(snapshot.disc), hit.at)) : ground;
  for (const point of [seen, ground]) {
    const aim = aimNear(position, point);
    if (distanceBetween(point, aim.point) < NEAR_FIELD) return aim;
  }
  return isOnHeld(targets, pixel) ? "held" : areaAt(targets, seen);
}

const isOnHeld = (view: View, pixel: Point) => hitAt(view, pixel)?.animal.bubble === 1;

function areaAt({ position: { disc } }: View, point: Point): string {
  const distance = Math.hypot(...point);
  if (distance < disc.pond_radius) return "pond";
  return distance > disc.radius ? "lake" : "meadow";
}

/** The name of the piece whose callout or body is drawn at a pixel. */
function pieceAt(targets: Targets, pixel: Point): string | undefined {
  const callout = targets.callouts.find((it) => isOnCallout(it, pixel));
  return callout?.offer.name ?? hitAt(targets, pixel)?.animal.name;
}

function readLift(targets: Targets, [x, y]: Point): Tapped {
  const { position, snapshot, camera } = targets;
  const name = pieceAt(targets, [x, y]);
  if (name) return aimAtPiece(position, name) ?? name;
  for (const [dx, dy] of AROUND_A_TAP) {
    const aim = aimAtPiece(position, pieceAt(targets, [x + dx, y + dy]));
    if (aim) return aim;
  }
  return areaAt(targets, pointUnder(camera, snapshot.disc, [x, y]));
}

/** The aim while a dragging finger is at a pixel. */
export type Drag = (pixel: Point) => Aim | null;

/**
 * The drag that begins at a pixel, or null on the lake, where thumbs rest. The animal in hand keeps
 * to the open fields, and does not jump when it is taken by its body.
 */
export function dragFrom(targets: Targets, start: Point, aim: Aim | null): Drag | null {
  const { position, snapshot, camera } = targets;
  const distance = Math.hypot(...pointUnder(camera, snapshot.disc, start));
  if (distance > position.disc.radius + NEAR_FIELD && !pieceAt(targets, start)) return null;
  if (!position.in_hand) return (pixel) => aimAtPiece(position, pieceAt(targets, pixel));
  const [x, y] = aim?.point && isOnHeld(targets, start) ? pixelOnDisc(targets, aim.point) : start;
  return ([left, top]) => {
    const pixel: Point = [left + x - start[0], top + y - start[1]];
    return aimNear(position, pointUnder(camera, snapshot.disc, pixel));
  };
}
