/** The animals that are off the disc: the supply beside the dice, or a player's hand. */

import { Animal, isKind } from "../art/Animal";
import { At, Count, Inked } from "../art/svg";
import type { Scene } from "../types";
import { supplyText } from "../words/descriptions";

/** The three animals side by side, 300 wide, each with how many there are of it. */
export function Pile({ pile = {}, badge }: { pile?: Record<string, number>; badge: number }) {
  return Object.keys(pile)
    .filter(isKind)
    .map((kind, place) => (
      <At key={kind} x={50 + 100 * place} y={48}>
        <g opacity={pile[kind] ? 1 : 0.3} transform="scale(0.9)">
          <Animal kind={kind} />
        </g>
        <At x={44 - 24 * badge} y={badge * 76 - 26} size={badge}>
          <Count count={pile[kind] ?? 0} />
        </At>
      </At>
    ));
}

export function Tray({ scene: { position, turn } }: { scene: Scene }) {
  const supplied = position.drops_to_end !== null;
  return (
    <svg
      viewBox="-14 0 328 104"
      width="100%"
      height="100%"
      role="img"
      aria-label={supplyText(position)}
      aria-hidden={!supplied}
    >
      <Inked>
        <Pile pile={position.piles[supplied ? 0 : (turn ?? 0)]} badge={0.8} />
      </Inked>
    </svg>
  );
}
