/** Places on the disc, and its lean, in words. */

import { type Line, t } from "../../../kit";
import type { Aim } from "../input/aim";
import { colourToward, hourToward, outwardness } from "../scene/fields";
import { ALARMING, LEANING } from "../scene/snapshot";
import { flattened, type Point, poseOf } from "../scene/space";
import type { PlacedPiece, Position } from "../types";

/** "On the red tulips, at 2 o'clock, near the edge". */
export function placeText({ disc }: Position, point: Point): string {
  const ring = ["shore", "middle"][Math.floor(3 * Math.max(0, outwardness(disc, point)))] ?? "edge";
  return t("pond-place", { colour: colourToward(disc, point), hour: hourToward(point), ring });
}

export const pieceText = (position: Position, { pose, field }: PlacedPiece) =>
  field === null ? t("pond-in-pond") : placeText(position, flattened(poseOf(pose).at));

/** "Put the frog on the red tulips, at 2 o'clock, near the edge". */
export const aimText = (position: Position, { point, piece }: Aim) =>
  piece
    ? t("pond-choice-lift", { kind: piece.kind, place: pieceText(position, piece) })
    : t("pond-choice-put", {
        kind: position.in_hand?.kind ?? "",
        place: placeText(position, point),
      });

export function leanLine({ disc, tilt, sliding_tilt: sliding }: Position): Line {
  const steepness = Math.hypot(...tilt) / sliding;
  if (steepness < LEANING / 3) return { id: "pond-level" };
  const lean = steepness > ALARMING ? "steep" : steepness > LEANING ? "clear" : "slight";
  const variables = { lean, colour: colourToward(disc, tilt), hour: hourToward(tilt) };
  return { id: "pond-leans", variables };
}
