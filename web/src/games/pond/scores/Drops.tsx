import { WATER, WHITE } from "../art/colours";
import { DROP, Drop } from "../art/signs";
import { At, Digits } from "../art/svg";
import "./scores.css";

interface Props {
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
export function Drops({ count, end, width, pitch, most }: Props) {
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
