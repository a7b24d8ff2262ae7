/** The scores, the position and places on the disc in sentences, for the voice and screen readers. */

import { type Line, listOf, t } from "../../../kit";
import { ALARMING, LEANING } from "../art/Glass";
import { bearingOf, DEGREE, flattened, type Point, poseOf } from "../space";
import type { Aim, Offer, PlacedPiece, Position, PutAim, Scene } from "../types";

function pileText(pile: Record<string, number> = {}): string {
  const kinds = Object.entries(pile).filter(([, count]) => count > 0);
  const animals = kinds.map(([kind, count]) => t("pond-animals", { kind, count }));
  return animals.length ? listOf(animals) : t("pond-no-animals");
}

export function scoreText({ position, rules }: Scene, seat: number): string {
  const { drops, drops_to_end: end, hands, umbrellas } = position;
  const score = hands ? pileText(hands[seat]) : t("pond-drops", { count: drops[seat] ?? 0, end });
  const help = rules.umbrellas[seat] ? [t("pond-umbrellas", { count: umbrellas[seat] ?? 0 })] : [];
  return [...(rules.together ? [] : [score]), ...help].join(", ");
}

export const sharedDrops = ({ drops, drops_to_end: end }: Position) => ({
  count: drops.reduce((sum, own) => sum + own, 0),
  end,
});

export const sharedScoreText = ({ position }: Scene) =>
  `${t("pond-drops", sharedDrops(position))}. ${t("pond-needed", { count: position.needed ?? 0 })}`;

export const supplyText = ({ pile }: Position) => t("pond-supply", { animals: pileText(pile) });

export function describe({ position }: Scene): string[] {
  const { id, variables } = leanLine(position);
  const pieces = position.pieces.map((piece) =>
    t("pond-stands", { kind: piece.kind, place: pieceText(position, piece) }),
  );
  return [
    t(id, variables),
    ...(pieces.length ? pieces : [t("pond-empty")]),
    ...(position.hands || position.goal ? [] : [supplyText(position)]),
    ...(position.clearing ? [t("pond-clearing")] : []),
  ];
}

/** The direction of a point, as on a clock that lies on the table. */
const hourToward = (point: Point) => Math.round(15 - bearingOf(point) / DEGREE / 30) % 12 || 12;

/** "On the red tulips, at 2 o'clock". */
export const fieldText = ({ disc }: Position, { point, field }: PutAim) =>
  t("pond-field", { colour: disc.colours[field] ?? "", hour: hourToward(point) });

/** "Near the edge". */
export function ringText({ disc }: Position, point: Point): string {
  const outward = (Math.hypot(...point) - disc.pond_radius) / (disc.radius - disc.pond_radius);
  const ring = ["shore", "middle"][Math.floor(3 * Math.max(0, outward))] ?? "edge";
  return t("pond-ring", { ring });
}

const placeText = (position: Position, place: PutAim) =>
  `${fieldText(position, place)}, ${ringText(position, place.point)}`;

export const pieceText = (position: Position, { pose, field }: PlacedPiece) =>
  field === null
    ? t("pond-in-pond")
    : placeText(position, { point: flattened(poseOf(pose).at), field });

/** "Put the frog on the red tulips, at 2 o'clock, near the edge". */
export function aimText(position: Position, aim: Aim): string {
  const { piece } = aim;
  if (!piece) {
    const kind = position.in_hand?.kind ?? "";
    return t("pond-choice-put", { kind, place: placeText(position, aim) });
  }
  const lift = t("pond-choice-lift", { kind: piece.kind, place: pieceText(position, piece) });
  return piece.carries.length ? `${lift}. ${t("pond-carrying")}` : lift;
}

/** The scan's short name for one of some animals to lift: "bee", or "bee 2" if there are several. */
export function offerText(offer: Offer, offers: readonly Offer[]): string {
  const alike = offers.filter(({ kind }) => kind === offer.kind);
  const number = alike.length > 1 ? ` ${alike.indexOf(offer) + 1}` : "";
  const name = t("pond-singular", { kind: offer.kind }) + number;
  return offer.carries.length ? `${name}. ${t("pond-carrying")}` : name;
}

export function leanLine({ tilt, lowest_colour: colour, sliding_tilt: sliding }: Position): Line {
  const steepness = Math.hypot(...tilt) / sliding;
  if (steepness < LEANING / 3) return { id: "pond-level" };
  const lean = steepness > ALARMING ? "steep" : steepness > LEANING ? "clear" : "slight";
  return { id: "pond-leans", variables: { lean, colour, hour: hourToward(tilt) } };
}
