/** What a player has picked but not yet done. Only the big button turns an aim into an event. */

import { highestOpen, middleOf, stepOut, stepRound } from "../scene/fields";
import { bearingOf, flattened, poseOf } from "../scene/space";
import type { Aim, PlacedPiece, PondEvent, Position } from "../types";

export type { Aim };

const hundredths = (value: number) => Math.round(value * 100) / 100;

export function eventOf({ point, piece }: Aim, rush = 0): PondEvent {
  if (piece) return { do: "lift", piece: piece.name };
  return { do: "put", x: hundredths(point[0]), y: hundredths(point[1]), rush: hundredths(rush) };
}

/** The aim at a piece, if it may be lifted. */
export function aimAtPiece({ pieces }: Position, name: string): Aim | null {
  const piece = pieces.find((each) => each.name === name);
  return piece?.liftable ? { piece } : null;
}

export function aimOfHint(position: Position, hint: PondEvent | null): Aim | null {
  if (hint?.do === "lift") return aimAtPiece(position, hint.piece);
  return hint?.do === "put" && "x" in hint ? { point: [hint.x, hint.y] } : null;
}

/** Where the tutorial points. */
export function aimOfLesson(position: Position): Aim | null {
  const point = highestOpen(position);
  return point ? { point } : (choicesOf(position)[0] ?? null);
}

/** The middle of each open field, or each piece that may be lifted, anticlockwise. */
export function choicesOf({ disc, fields, pieces }: Position): Aim[] {
  const bearing = ({ pose }: PlacedPiece) => bearingOf(flattened(poseOf(pose).at));
  const liftable = pieces.filter((piece) => piece.liftable).sort((a, b) => bearing(a) - bearing(b));
  return [
    ...fields.map((field) => ({ point: middleOf(disc, field) })),
    ...liftable.map((piece) => ({ piece })),
  ];
}

/** Each arrow key's step: anticlockwise, and outward. */
const ARROWS: Partial<Record<string, readonly [round: number, out: number]>> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** The aim after a key, or null if it is no arrow. The first arrow aims at the first choice. */
export function aimAfterKey(position: Position, aim: Aim | null, key: string): Aim | null {
  const arrow = ARROWS[key];
  if (!arrow) return null;
  const [round, out] = arrow;
  if (aim?.point) {
    const { point } = aim;
    return { point: round ? stepRound(position, point, round) : stepOut(position, point, out) };
  }
  const choices = choicesOf(position);
  const index = choices.findIndex(({ piece }) => piece?.name === aim?.piece.name);
  return choices[aim ? (index + round + out + choices.length) % choices.length : 0] ?? null;
}
