/** What is off the disc: the supply beside the dice, and each player's drops or hand. */

import { Animal } from "./art/Animal";
import { INK, PAPER, WATER, WHITE } from "./art/colours";
import { At, DROP, Drop, Inked } from "./art/signs";
import type { Kind, Scene } from "./types";
import { supplyText } from "./words";

/** More drops than this are shown as a number. */
const DROPS_IN_A_ROW = 3;

function Digits({ children }: { children: string | number }) {
  return (
    <text y="0.35em" text-anchor="middle" font-size="40" font-weight="600" fill={INK} stroke="none">
      {children}
    </text>
  );
}

/** The three animals side by side, 300 wide, each with how many there are of it. */
function Pile({ pile = {}, badge }: { pile?: Record<string, number>; badge: number }) {
  return (
    <Inked>
      {Object.entries(pile).map(([kind, count], place) => (
        <At key={kind} x={50 + 100 * place} y={48}>
          <g opacity={count ? 1 : 0.3} transform="scale(0.9)">
            <Animal kind={kind as Kind} />
          </g>
          <At x={44 - 24 * badge} y={badge * 76 - 26} size={badge}>
            <circle r="25" fill={PAPER} />
            <Digits>{count}</Digits>
          </At>
        </At>
      ))}
    </Inked>
  );
}

export function Tray({ scene: { position, turn } }: { scene: Scene }) {
  const supplied = position.drops_to_end !== null;
  return (
    <svg
      viewBox="0 0 300 104"
      width="100%"
      height="100%"
      role="img"
      aria-label={supplyText(position)}
      aria-hidden={!supplied}
    >
      <Pile pile={position.piles[supplied ? 0 : (turn ?? 0)]} badge={0.8} />
    </svg>
  );
}

export function Score({ scene: { position }, seat }: { scene: Scene; seat: number }) {
  const { drops, drops_to_end: end, piles } = position;
  return (
    <svg viewBox="0 0 300 156" width="100%" height="100%" aria-hidden="true">
      {end === null ? (
        <Pile pile={piles[seat]} badge={1.35} />
      ) : (
        <Drops count={drops[seat] ?? 0} end={end} />
      )}
    </svg>
  );
}

/** An outline for each drop that ends the game, filled for each that the player has. */
function Drops({ count, end }: { count: number; end: number }) {
  const slots = end > DROPS_IN_A_ROW ? 1 : end;
  const pitch = slots === DROPS_IN_A_ROW ? 100 : 115;
  const first = slots < end ? 52 : 150 - (pitch * (slots - 1)) / 2;
  return (
    <Inked>
      {Array.from({ length: slots }, (_, slot) => (
        <At key={slot} x={first + slot * pitch} y={78} size={pitch / 80}>
          {slot < count ? (
            <g class="pond-drop">
              <Drop />
            </g>
          ) : (
            <path d={DROP} fill={WHITE} stroke={WATER.dark} stroke-dasharray="5 7" opacity="0.7" />
          )}
        </At>
      ))}
      {slots < end && (
        <At x={204} y={84} size={1.9}>
          <Digits>{`${count}/${end}`}</Digits>
        </At>
      )}
    </Inked>
  );
}
