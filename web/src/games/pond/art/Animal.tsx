/** The animals as flat pictures, each within 50 of the origin. */

import type { ComponentChildren } from "preact";
import { inked } from "../../../kit";
import type { Kind } from "../types";
import { BEE, BLUSH, BUTTERFLY, DRAGONFLY, FROG, INK, MOUTH, SUN, WHITE } from "./colours";

interface Mood {
  alarmed?: boolean;
}

export function Animal({ kind, alarmed }: Mood & { kind: Kind }) {
  const Drawing = DRAWINGS[kind];
  return (
    <g {...inked()}>
      <Drawing alarmed={alarmed} />
    </g>
  );
}

/** Draws the right half of something, and its mirror image. */
function Both({ children }: { children: ComponentChildren }) {
  return (
    <>
      <g>{children}</g>
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}

function Eye({ x, y, size, alarmed }: Mood & { x: number; y: number; size: number }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${size / 10})`} stroke="none">
      <circle r="10" fill={WHITE} />
      <circle cy="1" r={alarmed ? 3.6 : 6.4} fill={INK} />
      {!alarmed && <circle cx="-2.2" cy="-1.6" r="2.3" fill={WHITE} />}
    </g>
  );
}

/** The round head that the insects share. */
function Head({ y, fill, alarmed }: Mood & { y: number; fill: string }) {
  return (
    <g transform={`translate(0 ${y})`}>
      <ellipse rx="18" ry="16" fill={fill} />
      <Eye x={-7} y={-3} size={6} alarmed={alarmed} />
      <Eye x={7} y={-3} size={6} alarmed={alarmed} />
      <Both>
        <circle cx="11.5" cy="6" r="3" fill={BLUSH} stroke="none" />
      </Both>
      {alarmed ? (
        <circle cy="8.5" r="4" fill={MOUTH} stroke="none" />
      ) : (
        <path d="M-5 6.5Q0 12 5 6.5" fill="none" stroke-width="2.4" />
      )}
    </g>
  );
}

function Frog({ alarmed }: Mood) {
  return (
    <>
      <Both>
        <path d="M18 14C30-2 50 6 44 26Q41 36 26 39Z" fill={FROG.skin} />
        <path d="M27 36Q42 31 47 37Q45 39 47 43Q34 46 24 42Z" fill={FROG.spots} />
        <circle cx="37" cy="17" r="3.2" fill={FROG.spots} stroke="none" />
      </Both>
      <path d="M-25-2C-34 20-30 41 0 41S34 20 25-2Z" fill={FROG.skin} />
      <ellipse cy="23" rx="16" ry="16" fill={FROG.belly} stroke="none" />
      <Both>
        <path
          d="M13 23Q14 32 12 37Q5 41 8 45Q18 47 26 44Q27 40 22 37Q25 29 25 22"
          fill={FROG.skin}
        />
      </Both>
      <path
        d="M-6-28C-6-47-35-48-34-25C-48-8-36 12 0 12S48-8 34-25C35-48 6-47 6-28Q0-29-6-28Z"
        fill={FROG.skin}
      />
      <Eye x={-20} y={-28} size={10} alarmed={alarmed} />
      <Eye x={20} y={-28} size={10} alarmed={alarmed} />
      <Both>
        <ellipse cx="29" cy="-7" rx="5.5" ry="4" fill={BLUSH} stroke="none" />
        <path d="M4-15v.1" />
      </Both>
      {alarmed ? (
        <ellipse cy="-2" rx="9" ry="7.5" fill={MOUTH} />
      ) : (
        <path d="M-19-7Q0 10 19-7" fill="none" />
      )}
    </>
  );
}

function Butterfly({ alarmed }: Mood) {
  return (
    <>
      <Both>
        <path d="M3 8C24 0 44 12 39 31S8 46 3 20Z" fill={BUTTERFLY.hindwing} />
        <path d="M3 2C10-28 34-42 44-30S44 14 3 12Z" fill={BUTTERFLY.wing} />
        <g stroke="none">
          <circle cx="33" cy="-18" r="7.5" fill={WHITE} />
          <circle cx="26" cy="-1" r="4" fill={SUN} />
          <circle cx="24" cy="26" r="6" fill={SUN} />
        </g>
        <path d="M5-25Q6-38 13-42" fill="none" />
        <circle cx="14" cy="-43" r="3.4" fill={BUTTERFLY.wing} />
      </Both>
      <ellipse cy="16" rx="8" ry="22" fill={BUTTERFLY.body} />
      <Head y={-11} fill={BUTTERFLY.face} alarmed={alarmed} />
    </>
  );
}

function Bee({ alarmed }: Mood) {
  return (
    <>
      <Both>
        <path d="M16 8C30 0 46 6 42 16S24 20 16 10Z" fill={BEE.wing} />
        <path d="M14 2C20-20 42-28 46-15S34 8 14 6Z" fill={BEE.wing} />
        <path d="M6-30Q8-39 14-42" fill="none" />
        <circle cx="15" cy="-43" r="3" fill={BEE.stripe} />
      </Both>
      <path d="M-5 38L0 47L5 38Z" fill={BEE.stripe} />
      <ellipse cy="15" rx="24" ry="25" fill={BEE.fur} />
      <path
        d="M-21 3Q0 12 21 3L24 13Q0 23-24 13ZM-22.5 22Q0 32 22.5 22L17 32Q0 39-17 32Z"
        fill={BEE.stripe}
        stroke="none"
      />
      <g transform="scale(1.2)" stroke-width="2.5">
        <Head y={-11} fill={BEE.fur} alarmed={alarmed} />
      </g>
    </>
  );
}

function Dragonfly({ alarmed }: Mood) {
  return (
    <>
      <Both>
        <path d="M4-2C22-2 46 4 44 14S16 16 4 2Z" fill={DRAGONFLY.wing} />
        <path d="M4-7C18-22 46-28 48-16S22-1 4-4Z" fill={DRAGONFLY.wing} />
        <path d="M35-16l4-1M33 10l3 1" stroke={BUTTERFLY.hindwing} stroke-width="6" />
      </Both>
      <path d="M-6 6L-4 44Q0 51 4 44L6 6Z" fill={DRAGONFLY.body} />
      <path d="M-3 20h6M-2.5 29h5M-2 38h4" stroke={DRAGONFLY.band} />
      <ellipse cy="-2" rx="9" ry="13" fill={DRAGONFLY.body} />
      <Head y={-29} fill={DRAGONFLY.body} alarmed={alarmed} />
    </>
  );
}

const DRAWINGS = { frog: Frog, butterfly: Butterfly, bee: Bee, dragonfly: Dragonfly };

export const isKind = (name: string): name is Kind => name in DRAWINGS;
