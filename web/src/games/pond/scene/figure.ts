/** An animal as it is drawn. */

import type { Piece, Position } from "../types";
import { combined, heading, type Pose, rotated, type Vector } from "./space";

/** Its pose is that of the centre of its box in the physics. */
export interface Figure extends Piece, Pose {
  /** Half the length, width and height of that box. */
  halfSize: Vector;
  /** 1 is its true size. */
  size: number;
  /** 1 while it is held in its bubble, and 0 once that has burst. */
  bubble: number;
  alarmed?: boolean;
  /** While an animal is to be lifted: whether this one may be, is chosen, or may not be. */
  mark?: "offered" | "chosen" | "dimmed";
  /** Where it really is, if it is drawn elsewhere so as to be seen. */
  home?: Vector;
}

/** No part of an animal is further from its centre than this, in millimetres. */
export const REACH = 27;

export const turnedAround = <T extends Pose>(pose: T): T => ({
  ...pose,
  facing: combined(pose.facing, heading(Math.PI)),
});

export const forwardOf = ({ facing }: Pose) => rotated(facing, [1, 0, 0]);

/** A box looks the same from both ends, so each animal is turned to look toward the player. */
export function figureOf({ bodies }: Position, { name, kind }: Piece, pose: Pose): Figure {
  const halfSize = bodies[kind]?.half_size ?? [0, 0, 0];
  const { at, facing } = forwardOf(pose)[1] > 0.02 ? turnedAround(pose) : pose;
  return { name, kind, at, facing, halfSize, size: 1, bubble: 0 };
}
