/** Small drawings, each within 50 of the origin, from which the pond's pictures are put together. */

import type { ComponentChildren } from "preact";
import type { ColourFace } from "../types";
import { BLUSH, CORAL, GRASS, PAPER, SUN, WATER, WHITE, WOOD } from "./colours";
import { FLOWERS } from "./flowers";
import { At, Painting } from "./svg";

/** A face of the colour die: a flower on its own ground, or the smiley. */
export function Flower({ colour }: { colour: ColourFace }) {
  if (colour === "smiley") return <Smiley />;
  const { ground, shapes } = FLOWERS[colour];
  return (
    <>
      <circle r="47" fill={ground} />
      <At size={3.3}>
        <Painting shapes={shapes} />
      </At>
    </>
  );
}

function Smiley() {
  return (
    <>
      <circle r="45" fill={SUN} stroke-width="4" />
      <path d="M-29 7h1M28 7h1" stroke={BLUSH} stroke-width="14" />
      <path d="M-15-15v8M15-15v8" stroke-width="9" />
      <path d="M-19 12Q0 36 19 12" stroke-width="5" />
    </>
  );
}

export const DROP = "M0-44C14-22 32-6 32 14A32 31 0 0 1-32 14C-32-6-14-22 0-44Z";

export function Drop() {
  return (
    <>
      <path d={DROP} fill={WATER.middle} stroke-width="5" />
      <path d="M-20 12Q-20 0-11-11" stroke={WHITE} stroke-width="6" />
      <path d="M-5 13v4M15 13v4M-1 28Q5 33 11 28" stroke-width="5" />
    </>
  );
}

const CANOPY = "M-46 2C-44-24-24-38 0-38S44-24 46 2Q34-8 23 2Q12-8 0 2Q-12-8-23 2Q-34-8-46 2Z";

export function Umbrella() {
  return (
    <>
      <path d="M0-45V34a9 9 0 0 1-18 0" stroke-width="9" />
      <path d="M0 0V34a9 9 0 0 1-18 0" stroke={WOOD.dark} stroke-width="3.5" />
      <path d={CANOPY} fill={CORAL} stroke-width="4" />
      <path d="M0-38Q-20-26-23 2Q-12-8 0 2Q12-8 23 2Q20-26 0-38Z" fill={SUN} />
      <path d="M0-38V2" />
      <path d="M-35-13Q-31-22-23-27" stroke={WHITE} stroke-width="4" />
    </>
  );
}

/** An arrow that points up. */
export function Arrow({ fill = SUN }: { fill?: string }) {
  return <path d="M0-44L38 0H15V42H-15V0H-38Z" fill={fill} stroke-width="7" />;
}

/** A hand whose forefinger points at the origin. */
export function Finger() {
  return (
    <path
      d="M-8 8A8 8 0 0 1 8 8V26Q16 20 21 29Q30 25 33 34Q44 32 44 44V58Q44 78 22 78H12Q0 78-8 66L-24 45Q-20 32-8 46Z"
      fill="#ffdcb8"
      stroke-width="4"
    />
  );
}

/** The disc from the side, leaning by so many degrees, with whatever stands on it. */
export function Seesaw({ lean, children }: { lean: number; children?: ComponentChildren }) {
  return (
    <>
      <path d="M-46 38q8 7 15.3 0t15.4 0t15.3 0t15.3 0t15.4 0t15.3 0" stroke={WATER.dark} />
      <path d="M-11 40L0 20L11 40Z" fill={WOOD.dark} />
      <At y={18} turn={lean}>
        <rect x="-46" y="-4" width="92" height="9" rx="4.5" fill={GRASS.light} />
        {children}
      </At>
    </>
  );
}

/** In a puzzle it swims downhill, and gets home when the disc is level. It faces right. */
export function Duckling({ happy = false }: { happy?: boolean }) {
  return (
    <g fill={SUN} stroke-width="4">
      <path d="M-44-6Q-30 4-12-2H22Q42 8 36 26Q30 40-2 40Q-42 40-44-6Z" />
      <path d="M32-22L50-16L32-8Z" fill={CORAL} />
      <circle cx="13" cy="-19" r="23" />
      <path d="M-22 14Q-10 32 10 18M8-42l-4-8" fill="none" />
      <path d={happy ? "M13-21q6-9 12 0" : "M20-24v3"} fill="none" stroke-width={happy ? 4 : 8} />
    </g>
  );
}

/** The duckling's home. */
export function Nest() {
  return (
    <>
      <ellipse rx="48" ry="38" fill={WOOD.dark} stroke-width="4" />
      <ellipse cy="-3" rx="33" ry="23" fill={PAPER} stroke-width="3" />
      <path d="M-43 6l11 12M-22 24l15 7M8 31l17-6M33 16l10-12M-36-18l12-10M22-29l14 10" />
    </>
  );
}

export function Splash() {
  return (
    <>
      <path
        d="M-40 40Q-30 30-44 8Q-28 10-22 20Q-28 0-20-14Q-12-4-8 10Q-8-14 2-28Q10-10 9 10Q16-4 26-10Q28 6 22 20Q32 10 45 12Q32 28 40 40Q0 52-40 40Z"
        fill={WATER.middle}
      />
      <path d="M-22 35Q0 41 22 35M0 22V4" stroke={WHITE} stroke-width="4" />
      {[-1, 1].map((side) => (
        <At key={side} x={side * 34} y={-28} size={0.24} turn={side * 215}>
          <path d={DROP} fill={WATER.light} stroke-width="12" />
        </At>
      ))}
    </>
  );
}
