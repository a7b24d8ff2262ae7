/**
 * A solid animal as plain data: coloured balls and lines. The same data is drawn by three.js,
 * picked by a finger and stacked in piles, so the three always agree.
 */

import {
  combined,
  DEGREE,
  heading,
  plus,
  polar,
  type Rotation,
  rotated,
  type Vector,
} from "../space";

/** The width of the ink round a part, in millimetres. */
export const OUTLINE = 0.8;

/** A stretched ball. `angles` are its roll, pitch and yaw in degrees. */
export interface Ball {
  at: Vector;
  radii: Vector;
  angles?: Vector;
}

export interface Curve {
  colour: string;
  radius: number;
  points: readonly Vector[];
}

export class Model {
  /** The body. Each part has an outline. */
  readonly parts: (Ball & { colour: string })[] = [];
  /** Markings on the body, without an outline. */
  readonly patches: (Ball & { colour: string })[] = [];
  readonly lines: Curve[] = [];

  part(colour: string, ball: Ball): Ball {
    this.parts.push({ ...ball, colour });
    return ball;
  }

  patch(colour: string, ball: Ball): Ball {
    this.patches.push({ ...ball, colour });
    return ball;
  }

  /** A flat patch on a ball's surface. */
  spot(colour: string, on: Ball, around: number, up: number, [wide, tall]: [number, number]): void {
    const radii: Vector = [Math.min(wide, tall) * 0.45, wide, tall];
    this.patch(colour, { at: surfacePoint(on, around, up), radii, angles: [0, -up, around] });
  }

  /** A curve through points: a smile, a feeler. */
  line(colour: string, radius: number, points: Vector[]): void {
    this.lines.push({ colour, radius, points });
  }
}

export function rotationOfBall({ angles: [roll, pitch, yaw] = [0, 0, 0] }: Ball): Rotation {
  const half = (degrees: number) => polar((degrees * DEGREE) / 2, 1);
  const [[rollCos, rollSin], [pitchCos, pitchSin]] = [half(roll), half(pitch)];
  const tilted = combined([pitchCos, 0, pitchSin, 0], [rollCos, rollSin, 0, 0]);
  return combined(heading(yaw * DEGREE), tilted);
}

/** The point on a ball that lies so many degrees around from its front, and so many up. */
export function surfacePoint(ball: Ball, around: number, up: number): Vector {
  const [level, z] = polar(up * DEGREE, 1);
  const [x, y] = polar(around * DEGREE, level);
  const [long, wide, tall] = ball.radii;
  return plus(ball.at, rotated(rotationOfBall(ball), [x * long, y * wide, z * tall]));
}
