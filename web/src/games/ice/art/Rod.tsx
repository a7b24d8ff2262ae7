import { INK, inked, type Point, WOOD } from "../../../kit";

interface Props {
  hand: Point;
  tip: Point;
  /** Where the line ends. */
  end: Point;
  /** How far the rod arches, and the line sags. */
  bend?: number;
  slack?: number;
}

const curve = (from: Point, to: Point, sag: number) =>
  `M${from.x} ${from.y}Q${(from.x + to.x) / 2} ${(from.y + to.y) / 2 + sag} ${to.x} ${to.y}`;

export function Rod({ hand, tip, end, bend = 14, slack = 0 }: Props) {
  const pole = curve(hand, tip, -bend);
  return (
    <g fill="none" {...inked(9)}>
      <path d={curve(tip, end, slack)} stroke={INK} stroke-width="2.2" />
      <path d={pole} />
      <path d={pole} stroke={WOOD} stroke-width="4" />
    </g>
  );
}
