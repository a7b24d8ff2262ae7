/** After a splash, drops run down the screen and dry. An umbrella opens, and keeps most of them off. */

import { WATER, WHITE } from "../art/colours";
import { Umbrella } from "../art/signs";
import { Picture } from "../art/svg";
import "./splash.css";

/** The drops are spread by the golden ratio, which leaves neither rows nor clumps. */
const DROPS = Array.from({ length: 22 }, (_, drop) => ({
  left: `${((drop * 61.8) % 100) - 3}%`,
  top: `${(drop * 4.1) % 88}%`,
  width: `${5 + ((drop * 7) % 11)}vmin`,
  animationDelay: `${(drop % 5) * 40}ms`,
  "--run": `${6 + ((drop * 5) % 17)}vh`,
}));

/** Under an umbrella, only the drops at the sides of the screen are left. */
const AT_THE_SIDES = DROPS.filter(({ left }) => Math.abs(Number.parseFloat(left) - 45) > 30);

export interface Splash {
  umbrella: boolean;
}

export function SplashScreen({ splash: { umbrella }, onDry }: { splash: Splash; onDry(): void }) {
  return (
    <div
      class="pond-wet"
      onAnimationEnd={(event) => event.target === event.currentTarget && onDry()}
    >
      {(umbrella ? AT_THE_SIDES : DROPS).map((style) => (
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
      {umbrella && (
        <div class="pond-umbrella">
          <Picture>
            <Umbrella />
          </Picture>
        </div>
      )}
    </div>
  );
}
