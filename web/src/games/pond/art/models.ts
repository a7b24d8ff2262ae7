/**
 * The animals in three dimensions, in millimetres. Each faces +x and stands on z = 0, and covers
 * about the ground that its box does in the physics: the frog is plump, and the bee is tiny.
 */

import type { Vector } from "../space";
import type { Kind } from "../types";
import { BEE, BLUSH, BUTTERFLY, DRAGONFLY, FROG, INK, MOUTH, SUN, WHITE } from "./colours";
import { type Ball, Model, surfacePoint } from "./model";

const SIDES = [-1, 1];
const round = (at: Vector, radius: number): Ball => ({ at, radii: [radius, radius, radius] });

/** An eye that looks forward and up, at the player. In alarm the pupil shrinks. */
function eye(model: Model, ball: Ball, alarmed: boolean): void {
  const size = ball.radii[0] * (alarmed ? 0.36 : 0.62);
  const pupil = model.patch(
    INK,
    round(surfacePoint(shrunk(ball, alarmed ? 0.8 : 0.55), 0, 36), size),
  );
  model.patch(WHITE, round(surfacePoint(shrunk(pupil, 0.85), -25, 58), size * 0.34));
}

function shrunk({ at, radii: [x, y, z] }: Ball, share: number): Ball {
  return { at, radii: [x * share, y * share, z * share] };
}

/** A smile between two cheeks, or in alarm an open mouth. `up` is its height on the head. */
function mouth(model: Model, head: Ball, wide: number, up: number, alarmed: boolean): void {
  const size = head.radii[2];
  if (alarmed) {
    model.spot(MOUTH, head, 0, up + 4, [size * 0.34, size * 0.3]);
  } else {
    const curve = [-1, -0.5, 0, 0.5, 1].map((t) => surfacePoint(head, t * wide, up + 13 * t * t));
    model.line(INK, 0.5, curve);
  }
  for (const side of SIDES) {
    model.spot(BLUSH, head, side * (wide + 20), up + 12, [size * 0.24, size * 0.2]);
  }
}

/** The round face that the insects share. */
function face(model: Model, head: Ball, alarmed: boolean): void {
  for (const side of SIDES) {
    const at = surfacePoint(shrunk(head, 0.82), side * 33, 43);
    eye(model, model.part(WHITE, round(at, head.radii[0] * 0.37)), alarmed);
  }
  mouth(model, head, 24, 3, alarmed);
}

function feelers(model: Model, head: Ball, tip: string): void {
  for (const side of SIDES) {
    const [x, y, z] = surfacePoint(head, side * 110, 68);
    const end: Vector = [x + 0.5, y + side * 3.4, z + 5.5];
    model.line(INK, 0.45, [[x, y, z - 1], [x - 0.8, y + side, z + 3], end]);
    model.part(tip, round(end, 1.1));
  }
}

function frog(model: Model, alarmed: boolean): void {
  const back = model.part(FROG.skin, {
    at: [-3.5, 0, 8.5],
    radii: [13, 11.5, 8.5],
    angles: [0, -14, 0],
  });
  const head = model.part(FROG.skin, { at: [6.5, 0, 13], radii: [10, 12.5, 7.5] });
  model.patch(FROG.belly, { at: [7.5, 0, 7], radii: [8, 8.5, 6.6] });
  mouth(model, head, 40, 8, alarmed);
  model.spot(FROG.spots, back, 180, 62, [3, 2.6]);
  for (const side of SIDES) {
    model.spot(FROG.spots, back, side * 140, 42, [2.2, 2]);
    model.part(FROG.skin, round([5.5, side * 6.6, 19.3], 5));
    eye(model, model.patch(WHITE, round([7, side * 6.6, 20.4], 4)), alarmed);
    model.part(FROG.skin, {
      at: [-7, side * 10.6, 5.6],
      radii: [8, 4.4, 5.6],
      angles: [0, -20, side * 14],
    });
    model.part(FROG.spots, {
      at: [0, side * 13.4, 1.4],
      radii: [5.6, 2.8, 1.4],
      angles: [0, 0, side * 22],
    });
    model.part(FROG.skin, { at: [11, side * 7.6, 4.6], radii: [2.5, 2.5, 4.6] });
    model.part(FROG.spots, { at: [13.6, side * 8, 1.3], radii: [3.4, 3.4, 1.3] });
  }
}

function butterfly(model: Model, alarmed: boolean): void {
  const flap = alarmed ? 36 : 20;
  for (const side of SIDES) {
    const wing = (colour: string, x: number, span: number, depth: number, sweep: number) => {
      const at: Vector = [x, side * span, 6 + span * Math.sin((flap * Math.PI) / 180) + x / 8];
      const angles: Vector = [side * flap, 0, -side * sweep];
      return model.part(colour, { at, radii: [depth, span, 1.2], angles });
    };
    const dots = (on: Ball, colour: string, around: number, up: number, size: number) =>
      model.patch(colour, {
        ...on,
        at: surfacePoint(on, side * around, up),
        radii: [size, size, 0.55],
      });
    const fore = wing(BUTTERFLY.wing, 2, 10.2, 7.6, 22);
    dots(fore, WHITE, 90, 58, 2.9);
    dots(fore, SUN, -90, 72, 1.8);
    dots(wing(BUTTERFLY.hindwing, -9, 8, 5.8, -30), SUN, 90, 66, 2.3);
  }
  model.part(BUTTERFLY.body, { at: [-3, 0, 4.6], radii: [11, 3.2, 4.6] });
  const head = model.part(BUTTERFLY.face, round([10.5, 0, 9], 5.8));
  face(model, head, alarmed);
  feelers(model, head, BUTTERFLY.wing);
}

function bee(model: Model, alarmed: boolean): void {
  model.part(BEE.fur, { at: [-2.5, 0, 6.6], radii: [9.4, 6.8, 6.6] });
  model.patch(BEE.stripe, { at: [-1.4, 0, 6.6], radii: [3.6, 7.15, 6.95] });
  model.patch(BEE.stripe, { at: [-6.8, 0, 6.6], radii: [2.8, 6.4, 6.2] });
  model.part(BEE.stripe, { at: [-12, 0, 6.6], radii: [2.2, 0.9, 0.9] });
  const head = model.part(BEE.fur, round([6.6, 0, 7.4], 5.8));
  face(model, head, alarmed);
  feelers(model, head, BEE.stripe);
  for (const side of SIDES) {
    const angles: Vector = [side * (alarmed ? 52 : 28), 0, side * 22];
    model.part(BEE.wing, { at: [-2.6, side * 7.4, 14], radii: [3.6, 5.4, 0.8], angles });
  }
}

function dragonfly(model: Model, alarmed: boolean): void {
  for (let ring = 0; ring < 5; ring++) {
    const girth = 2.9 - ring * 0.25;
    const at: Vector = [1 - ring * 4.6, 0, 4 + ring * ring * 0.14];
    model.part(ring % 2 ? DRAGONFLY.body : DRAGONFLY.band, { at, radii: [3.4, girth, girth] });
  }
  model.part(DRAGONFLY.body, { at: [7, 0, 4.4], radii: [5.6, 4, 4.4] });
  face(model, model.part(DRAGONFLY.body, round([15, 0, 6.4], 5.6)), alarmed);
  for (const side of SIDES) {
    for (const row of SIDES) {
      const angles: Vector = [side * (alarmed ? 24 : 9), 0, -side * row * 14];
      const at: Vector = [5 + row * 3.9, side * 10, 10];
      const wing = model.part(DRAGONFLY.wing, { at, radii: [3.1, 9.4, 0.7], angles });
      model.patch(BUTTERFLY.hindwing, {
        at: surfacePoint(wing, side * 90, 50),
        radii: [1.4, 2, 0.4],
        angles,
      });
    }
  }
}

function build(shape: (model: Model, alarmed: boolean) => void): Record<"calm" | "alarmed", Model> {
  const [calm, alarmed] = [new Model(), new Model()];
  shape(calm, false);
  shape(alarmed, true);
  return { calm, alarmed };
}

const MODELS = {
  frog: build(frog),
  butterfly: build(butterfly),
  bee: build(bee),
  dragonfly: build(dragonfly),
};

export const modelOf = (kind: Kind, alarmed = false) => MODELS[kind][alarmed ? "alarmed" : "calm"];
