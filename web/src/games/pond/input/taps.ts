/** What a finger on the board means. It picks what is drawn under it, and it only ever aims. */

import { pixelOf, pointUnder } from "../scene/camera";
import { nearestOpen } from "../scene/fields";
import { hitAt } from "../scene/picking";
import { landedAt } from "../scene/piles";
import { heldIn, type View } from "../scene/snapshot";
import {
  distanceBetween,
  flattened,
  inverse,
  type Point,
  polar,
  rotated,
  type Vector,
} from "../scene/space";
import type { RefusalCode } from "../types";
import { type Aim, aimAtPiece } from "./aim";

/** A tap this many millimetres from an open field was meant for it. */
const NEAR_FIELD = 13;
/** A tap this many pixels from a hinted point was meant for it. */
const NEAR_SUGGESTION = 24;
/** Offsets in pixels at which a tap on no animal looks for one that it just missed. */
const NEAR_ANIMAL = [6, 12, 18].flatMap((radius) =>
  Array.from({ length: 12 }, (_, hour) => polar((hour * Math.PI) / 6, radius)),
);

/** A new aim, the animal in hand, or why it is neither. */
export type Tapped = Aim | "held" | RefusalCode;

/** Where in the world an aim is drawn: the middle of the piece, or of the animal once it stands. */
export function placeOf({ position, snapshot }: View, { point, piece }: Aim): Vector {
  if (piece) return snapshot.figures.find(({ name }) => name === piece.name)?.at ?? [0, 0, 0];
  const { in_hand: inHand } = position;
  return rotated(snapshot.disc, inHand ? landedAt(position, inHand, point).at : [...point, 0]);
}

export const pixelOfAim = (view: View, aim: Aim) => pixelOf(view.camera, placeOf(view, aim));

export const pixelOnDisc = ({ camera, snapshot }: View, point: Point) =>
  pixelOf(camera, rotated(snapshot.disc, [...point, 0]));

/** `suggested` is what a hint or the tutorial points at. */
export function readTap(view: View, pixel: Point, suggested: Aim | null = null): Tapped {
  const { position, snapshot, camera } = view;
  if (!position.in_hand) return readLift(view, pixel);
  if (suggested && distanceBetween(pixelOfAim(view, suggested), pixel) < NEAR_SUGGESTION) {
    return suggested;
  }
  const hit = hitAt(view, pixel);
  if (hit && hit.figure === heldIn(snapshot)) return "held";
  // A tap on an animal aims at its back, unless it only leans into the picture of an open field.
  const ground = pointUnder(camera, snapshot.disc, pixel);
  const seen = hit ? flattened(rotated(inverse(snapshot.disc), hit.at)) : ground;
  for (const point of [seen, ground]) {
    const open = nearestOpen(position, point);
    if (distanceBetween(point, open) < NEAR_FIELD) return { point: open };
  }
  const distance = Math.hypot(...seen);
  if (distance < position.disc.pond_radius) return "point-in-pond";
  return distance > position.disc.radius ? "point-off-disc" : "wrong-field";
}

function readLift(view: View, [x, y]: Point): Tapped {
  const hit = hitAt(view, [x, y]);
  if (hit) return aimAtPiece(view.position, hit.figure.name) ?? "wrong-animal";
  for (const [dx, dy] of NEAR_ANIMAL) {
    const figure = hitAt(view, [x + dx, y + dy])?.figure;
    const aim = figure && aimAtPiece(view.position, figure.name);
    if (aim) return aim;
  }
  return "lift-first";
}

/** The aim while a dragging finger is at a pixel. */
export type Drag = (pixel: Point) => Aim | null;

/**
 * The drag that begins at a pixel, or null on the lake, where thumbs rest. The animal in hand keeps
 * to the open fields, and does not jump when it is taken by its body.
 */
export function dragFrom(view: View, start: Point, aim: Aim | null): Drag | null {
  const { position, snapshot, camera } = view;
  const distance = Math.hypot(...pointUnder(camera, snapshot.disc, start));
  if (distance > position.disc.radius + NEAR_FIELD && !hitAt(view, start)) return null;
  if (!position.in_hand) {
    return (pixel) => aimAtPiece(position, hitAt(view, pixel)?.figure.name ?? "");
  }
  const grabbed = readTap(view, start) === "held" && aim?.point;
  const [x, y] = grabbed ? pixelOnDisc(view, grabbed) : start;
  return ([left, top]) => {
    const pixel: Point = [left + x - start[0], top + y - start[1]];
    return { point: nearestOpen(position, pointUnder(camera, snapshot.disc, pixel)) };
  };
}
