/** Each player's drops or hand, with any umbrellas; and the one row of those who play together. */

import { AllAboard } from "../art/presets";
import { Umbrella } from "../art/signs";
import { At, Count, Inked, Picture } from "../art/svg";
import type { Scene } from "../types";
import { sharedDrops } from "../words/descriptions";
import { Drops } from "./Drops";
import { Pile } from "./Pile";

/** A bunch of umbrellas within 50 of the origin. With none left, a faint one is drawn. */
function Umbrellas({ count }: { count: number }) {
  const drawn = Math.max(1, count);
  return (
    <g class="pond-umbrellas" opacity={count ? 1 : 0.25}>
      {Array.from({ length: drawn }, (_, index) => (
        <At key={index} y={36} turn={((index - (drawn - 1) / 2) * 60) / drawn}>
          <At y={-36} size={drawn > 1 ? 0.82 : 1}>
            <Umbrella />
          </At>
        </At>
      ))}
      {count > 1 && (
        <At x={26} y={38} size={0.9}>
          <Count count={count} />
        </At>
      )}
    </g>
  );
}

export function Score({ scene: { position, rules }, seat }: { scene: Scene; seat: number }) {
  const { drops, drops_to_end: end, piles, umbrellas } = position;
  const helped = Boolean(rules.umbrellas[seat]);
  const width = helped ? 180 : 300;
  return (
    <svg viewBox="0 0 300 156" width="100%" height="100%" aria-hidden="true">
      <Inked>
        {helped && (
          <At x={60} y={74} size={1.15}>
            <Umbrellas count={umbrellas[seat] ?? 0} />
          </At>
        )}
        {end === null ? (
          <At x={300 - width} y={helped ? 30 : 0} size={width / 300}>
            <Pile pile={piles[seat]} badge={1.35} />
          </At>
        ) : (
          <At x={300 - width / 2} y={78}>
            <Drops count={drops[seat] ?? 0} end={end} width={width} pitch={110} most={3} />
          </At>
        )}
      </Inked>
    </svg>
  );
}

/** When playing together, only the umbrellas are a player's own. */
export function OwnScore({ scene: { position }, seat }: { scene: Scene; seat: number }) {
  const count = position.umbrellas[seat];
  return count ? (
    <Picture>
      <At y={-5} size={0.88}>
        <Umbrellas count={count} />
      </At>
    </Picture>
  ) : null;
}

export function SharedScore({ scene: { position } }: { scene: Scene }) {
  return (
    <svg viewBox="0 0 330 110" width="100%" height="100%" aria-hidden="true">
      <Inked>
        <At x={100} y={55}>
          <Drops {...sharedDrops(position)} width={196} pitch={72} most={6} />
        </At>
        <At x={266} y={52}>
          <AllAboard />
          <At x={38} y={32} size={0.92}>
            <Count count={position.needed ?? 0} />
          </At>
        </At>
      </Inked>
    </svg>
  );
}
