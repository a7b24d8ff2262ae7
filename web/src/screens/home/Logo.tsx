import { COLOURS } from "../../kit/art/looks";
import { INK, inked } from "../../kit/art/paints";

const NAME = "Splashbox";
const { blue, red, yellow, green, purple, pink } = COLOURS;
const PAINTS = [blue, red, yellow, green, purple, pink, blue, yellow, red];
const LEAN = "-6 3 -3 4 -4 3 -4 4 -3";

/** The name, in letters cut from coloured paper. */
export function Logo() {
  const letters = (y: number, paint: (index: number) => string | undefined) => (
    <text
      x="280"
      y={y}
      font-size="112"
      text-anchor="middle"
      rotate={LEAN}
      paint-order="stroke"
      {...inked(13)}
    >
      {[...NAME].map((letter, index) => (
        <tspan key={index} fill={paint(index)}>
          {letter}
        </tspan>
      ))}
    </text>
  );
  return (
    <h1 class="logo" tabIndex={-1}>
      <span class="unseen">{NAME}</span>
      <svg viewBox="0 0 560 125" aria-hidden="true">
        {letters(100, () => INK)}
        {letters(94, (index) => PAINTS[index]?.main)}
      </svg>
    </h1>
  );
}
