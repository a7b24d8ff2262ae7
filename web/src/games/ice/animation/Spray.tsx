import { inked, oval } from "../../../kit";
import { jitter } from "../geometry/layout";
import { slowing, within } from "./easing";

const BITS = {
  shard: "M-11-5 3-12 12 3-2 11z",
  drop: oval(0, 0, 7),
  star: "M0-14Q2-2 14 0 2 2 0 14-2 2-14 0-2-2 0-14z",
};

interface Props {
  of: keyof typeof BITS;
  fill: string;
  t: number;
  bits: number;
  /** How far they fly out, and how high they are tossed on the way. */
  reach: number;
  toss?: number;
  size?: number;
}

/** Bits that fly out from 0, 0, spin, and shrink away. */
export function Spray({ of, fill, t, bits, reach, toss = reach * 0.7, size = 1 }: Props) {
  if (t <= 0 || t >= 1) return null;
  return (
    <g fill={fill} {...inked(2)}>
      {Array.from({ length: bits }, (_, bit) => {
        const angle = ((bit + 0.4 * jitter(bit, reach)) * 2 * Math.PI) / bits;
        const vigour = 1 + 0.35 * jitter(reach, bit);
        const out = reach * vigour * (t + slowing(t)) * 0.5;
        const y = 0.7 * out * Math.sin(angle) - 4 * toss * vigour * t * (1 - t);
        const scale = size * vigour * (1 - within(t, 0.7, 1));
        const spin = 400 * t * jitter(bit, 7);
        const transform = `translate(${out * Math.cos(angle)} ${y})rotate(${spin})scale(${scale})`;
        return <path key={bit} d={BITS[of]} transform={transform} />;
      })}
    </g>
  );
}
