/** What grows and drifts round the pond. */

import { GRASS, SUN, WHITE } from "./colours";

export function Cloud() {
  return (
    <path
      d="M-52 18a17 17 0 0 1 4-33a25 25 0 0 1 46-9a20 20 0 0 1 33 12a15 15 0 0 1 17 30Z"
      fill={WHITE}
      stroke="none"
    />
  );
}

/** Bulrushes, which stand on the origin and are 200 high. */
export function Reeds() {
  return (
    <>
      <path d="M-6 0Q-12-80-22-140M10 0Q14-90 12-176M22 0Q34-60 46-112" />
      <path d="M-21-134l-6-36M12-160v-38M44-104l9-32" stroke-width="18" />
      <path d="M-21-134l-6-36M12-160v-38M44-104l9-32" stroke="#b0703f" stroke-width="12" />
      <path d="M-12 2Q-24-60-60-98Q-14-76 2 2ZM18 2Q36-50 78-70Q44-36 32 2Z" fill={GRASS.dark} />
      <path d="M-4 4Q-12-70-2-128Q12-60 10 4ZM8 4Q16-50 32-88Q30-40 24 4Z" fill={GRASS.light} />
    </>
  );
}

export function LilyPad({ blooming }: { blooming?: boolean }) {
  return (
    <>
      <path d="M0 0L44 13C30 28-52 28-52 0S52-30 52 1Z" fill={GRASS.light} />
      <path d="M-8 1L-36 6M-6-3L-26-12M3-5L14-14" stroke={GRASS.dark} stroke-width="2.5" />
      {blooming && (
        <g transform="translate(-6 -2)" fill="#fcc4e0" stroke-width="2.5">
          <path d="M0 2Q-26 4-32-14Q-10-18 0 2Q10-18 32-14Q26 4 0 2Z" />
          <path d="M0 2Q-20-6-19-28Q0-22 0 2Q0-22 19-28Q20-6 0 2Z" fill={WHITE} />
          <path d="M0 2Q-16-14 0-34Q16-14 0 2Z" />
          <circle cy="-1" r="3" fill={SUN} stroke="none" />
        </g>
      )}
    </>
  );
}
