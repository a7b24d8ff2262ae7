/** The drops, the umbrellas and the animals off the disc: each player's own, or those of the team. */

import { Animal, isKind } from "../art/Animal";
import { WATER, WHITE } from "../art/colours";
import { AllAboard } from "../art/setup";
import { DROP, Drop, Umbrella } from "../art/signs";
import { At, Count, Digits, Inked, Picture } from "../art/svg";
import type { Scene } from "../types";
import { sharedDrops, supplyText } from "../words/descriptions";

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
  const { drops, drops_to_end: end, hands, umbrellas } = position;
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
        {hands ? (
          <At x={300 - width} y={helped ? 30 : 0} size={width / 300}>
            <Pile pile={hands[seat]} badge={1.35} />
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

interface DropsProps {
  count: number;
  end: number;
  /** The row is this wide, and centred on the origin. */
  width: number;
  /** The widest that one drop's place may be. */
  pitch: number;
  /** A row with more places than this is shown as a number. */
  most: number;
}

/** An outline for each drop that ends the game, filled for each that has been given. */
function Drops({ count, end, width, pitch, most }: DropsProps) {
  const places = Math.max(count, end);
  if (places > most) {
    return (
      <At size={Math.min(width / 300, pitch / 115)}>
        <At x={-98} size={1.44}>
          <Place filled={count > 0} />
        </At>
        <At x={54} y={6} size={1.9}>
          <Digits>{`${count}/${end}`}</Digits>
        </At>
      </At>
    );
  }
  const step = Math.min(pitch, width / places);
  return Array.from({ length: places }, (_, place) => (
    <At key={place} x={(place - (places - 1) / 2) * step} size={step / 76}>
      <Place filled={place < count} />
    </At>
  ));
}

function Place({ filled }: { filled: boolean }) {
  return filled ? (
    <g class="pond-drop">
      <Drop />
    </g>
  ) : (
    <path d={DROP} fill={WHITE} stroke={WATER.dark} stroke-dasharray="5 7" opacity="0.7" />
  );
}

/** The three animals side by side, 300 wide, each with how many there are of it. */
function Pile({ pile = {}, badge }: { pile?: Record<string, number>; badge: number }) {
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

export function Tray({ scene: { position } }: { scene: Scene }) {
  if (position.goal) return null;
  return (
    <svg
      viewBox="-14 0 328 104"
      width="100%"
      height="100%"
      role="img"
      aria-label={supplyText(position)}
      aria-hidden={Boolean(position.hands)}
    >
      <Inked>
        <Pile pile={position.pile} badge={0.8} />
      </Inked>
    </svg>
  );
}
