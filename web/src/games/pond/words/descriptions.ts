/** The scores and the position in sentences, for screen readers. */

import { listOf, t } from "../../../kit";
import type { Position, Scene } from "../types";
import { leanLine, pieceText } from "./places";

function pileText(pile: Record<string, number> = {}): string {
  const kinds = Object.entries(pile).filter(([, count]) => count > 0);
  const animals = kinds.map(([kind, count]) => t("pond-animals", { kind, count }));
  return animals.length ? listOf(animals) : t("pond-no-animals");
}

export function scoreText({ position, rules }: Scene, seat: number): string {
  const { drops, drops_to_end: end, piles, umbrellas } = position;
  const score =
    end === null ? pileText(piles[seat]) : t("pond-drops", { count: drops[seat] ?? 0, end });
  const help = rules.umbrellas[seat] ? [t("pond-umbrellas", { count: umbrellas[seat] ?? 0 })] : [];
  return [...(rules.together ? [] : [score]), ...help].join(", ");
}

export const sharedDrops = ({ drops, drops_to_end: end }: Position) => ({
  count: drops.reduce((sum, own) => sum + own, 0),
  end: end ?? 0,
});

export const sharedScoreText = ({ position }: Scene) =>
  `${t("pond-drops", sharedDrops(position))}. ${t("pond-needed", { count: position.needed ?? 0 })}`;

export const supplyText = ({ piles: [supply] }: Position) =>
  t("pond-supply", { animals: pileText(supply) });

export function describe({ position }: Scene): string[] {
  const { id, variables } = leanLine(position);
  const pieces = position.pieces.map((piece) =>
    t("pond-stands", { kind: piece.kind, place: pieceText(position, piece) }),
  );
  return [
    t(id, variables),
    ...(pieces.length ? pieces : [t("pond-empty")]),
    ...(position.drops_to_end === null ? [] : [supplyText(position)]),
    ...(position.clearing ? [t("pond-clearing")] : []),
  ];
}
