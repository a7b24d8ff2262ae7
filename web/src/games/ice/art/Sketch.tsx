import { inked, type Rules, SEA, WHITE } from "../../../kit";

const SIZE = 84;

/** The sea of some rules in small: a square for each hole, with a gap between floes. */
export function Sketch({ rules }: { rules: Rules }) {
  const rows = Array.isArray(rules.board) ? rules.board.map((row) => [...String(row)]) : [];
  const columns = Math.max(1, ...rows.map((row) => row.length));
  const side = SIZE / Math.max(columns, rows.length);
  const [left, top] = [(-columns * side) / 2, (-rows.length * side) / 2];
  return (
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      <rect x="-47" y="-47" width="94" height="94" rx="12" fill={SEA} {...inked()} />
      {rows.flatMap((row, y) =>
        row.map(
          (floe, x) =>
            /[a-z]/i.test(floe) && (
              <rect
                key={`${x} ${y}`}
                x={left + x * side}
                y={top + y * side}
                width={side * (row[x + 1] === floe ? 1.02 : 0.85)}
                height={side * (rows[y + 1]?.[x] === floe ? 1.02 : 0.85)}
                fill={WHITE}
              />
            ),
        ),
      )}
    </svg>
  );
}
