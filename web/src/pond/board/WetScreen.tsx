/** After a splash, drops cling to the screen, run down it and dry. */

import { WATER, WHITE } from "../art/colours";

/** The drops are spread by the golden ratio, which leaves neither rows nor clumps. */
const DROPS = Array.from({ length: 22 }, (_, drop) => ({
  left: `${((drop * 61.8) % 100) - 3}%`,
  top: `${(drop * 4.1) % 88}%`,
  width: `${5 + ((drop * 7) % 11)}vmin`,
  animationDelay: `${(drop % 5) * 40}ms`,
  "--run": `${6 + ((drop * 5) % 17)}vh`,
}));

export function WetScreen({ onDry }: { onDry(): void }) {
  return (
    <div
      class="pond-wet"
      onAnimationEnd={(event) => event.target === event.currentTarget && onDry()}
    >
      {DROPS.map((style) => (
        <svg key={style.left} style={style} viewBox="-50 -60 100 120" aria-hidden="true">
          <path
            d="M4-54C20-50 24-28 36-10C58 26 30 56-2 55S-56 24-36-10C-24-30-16-58 4-54Z"
            fill={WATER.light}
            fill-opacity="0.55"
            stroke={WHITE}
            stroke-width="3"
          />
          <g fill="none" stroke-linecap="round" stroke-width="7">
            <path d="M-28 6Q-24-10-14-22M-8-36v.1" stroke={WHITE} />
            <path d="M32 20Q26 42 2 44" stroke={WATER.dark} opacity="0.4" />
          </g>
        </svg>
      ))}
    </div>
  );
}
