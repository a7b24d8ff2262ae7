import { ANIMALS, BOTS } from "./faces";
import type { Placed } from "./Icon";
import { lookOf, type Picture, playerColour, type Someone } from "./looks";
import { inked } from "./paints";
import { Shapes } from "./Shapes";

const FACES = { ...ANIMALS, ...BOTS };

/** A head alone, to set on a figure or a button. */
export function Face({ picture, x, y, size }: Placed & { picture: Picture }) {
  return (
    <svg viewBox="0 0 100 100" x={x} y={y} width={size} height={size} aria-hidden="true">
      <g {...inked(3.4)}>
        <Shapes of={FACES[picture]} />
      </g>
    </svg>
  );
}

/** A player's badge: their head on a disc of their colour. */
export function Avatar({ player, seat, x, y, size }: Placed & { player: Someone; seat: number }) {
  return (
    <svg
      class="avatar"
      viewBox="0 0 100 100"
      x={x}
      y={y}
      width={size}
      height={size}
      aria-hidden="true"
    >
      <circle cx="50" cy="50" r="47.5" fill={playerColour(player, seat).main} {...inked(3.4)} />
      <Face picture={lookOf(player, seat).picture} x={11} y={8} size={78} />
    </svg>
  );
}
