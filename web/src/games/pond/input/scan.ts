/** The moves for switches: a field, then a ring, then a spot; or else an animal to lift. */

import { oval, type Spot, t } from "../../../kit";
import { outline } from "../scene/camera";
import { pixelOnDisc } from "../scene/snapshot";
import { DEGREE, mix, type Point, polar, rotated, type Vector } from "../space";
import type { Aim, OpenField, Turn } from "../types";
import { fieldText, offerText, ringText } from "../words/descriptions";
import { choicesOf, eventOf, middleOf } from "./aim";
import { pixelOfAim, type Targets } from "./taps";

/** The radii of the outlines round a spot and round an animal, in millimetres. */
const SPOT = 17;
const ANIMAL = 25;

export function spotsOf(targets: Targets, { aimAt, act }: Pick<Turn, "aimAt" | "act">): Spot[] {
  const { position, camera } = targets;
  const choice = (aim: Aim, label: string, [x, y]: Point, radius: number): Spot => ({
    label,
    outline: oval(x, y, radius * camera.scale),
    onRest: () => aimAt({ ...aim, scanned: true }),
    onPick: () => void act(eventOf(aim)),
  });

  const field = (open: OpenField): Spot => ({
    label: fieldText(position, middleOf(open)),
    outline: band(targets, open.number, 0, 1),
    members: open.spots.map((ring, index, { length }) => ({
      label: ringText(position, ring[0] ?? [0, 0]),
      outline: band(targets, open.number, index / length, (index + 1) / length),
      members: ring.map((point, place) => {
        const label = t("pond-spot", { number: place + 1 });
        return choice({ point, field: open.number }, label, pixelOnDisc(targets, point), SPOT);
      }),
    })),
  });
  if (position.in_hand) return position.fields.map(field);

  const lifts = choicesOf(position).flatMap(({ piece }) => piece ?? []);
  return lifts.map((piece) => {
    const label = offerText(piece, lifts);
    return choice({ piece }, label, pixelOfAim(targets, { piece }), ANIMAL);
  });
}

/** The outline of a field between two shares of the way from the pond to the rim. */
function band(targets: Targets, field: number, from: number, to: number): string {
  const { disc } = targets.position;
  const arc = (share: number) =>
    Array.from({ length: 7 }, (_, sixth): Vector => {
      const bearing = (field + sixth / 6) * disc.field_degrees * DEGREE;
      const point = polar(bearing, mix(disc.pond_radius, disc.radius, share));
      return rotated(targets.snapshot.disc, [...point, 0]);
    });
  return outline(targets.camera, [...arc(from), ...arc(to).reverse()]);
}
