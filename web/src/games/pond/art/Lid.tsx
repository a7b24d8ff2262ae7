/** The lid of the box: the frog is too heavy, and the others have noticed. */

import type { Disc } from "../types";
import { Animal } from "./Animal";
import { GRASS, INK, SUN, WATER, WHITE, WOOD } from "./colours";
import { FLOWERS, isColour } from "./flowers";
import { meadow, RIM } from "./meadow";
import { Cloud, LilyPad, Reeds } from "./scenery";
import { Splash } from "./signs";
import { At, Inked, Painting } from "./svg";

/** The disc of the pictures. A game's own disc comes from the table. */
const PAINTED_DISC: Disc = {
  radius: 120,
  pond_radius: 50,
  furthest_aim: 114,
  field_degrees: 36,
  colours: Object.keys(FLOWERS)
    .filter(isColour)
    .flatMap((colour) => [colour, colour]),
};

const EDGE = PAINTED_DISC.radius + RIM;

export function Lid() {
  return (
    <svg viewBox="0 0 400 300" width="100%" height="100%" aria-hidden="true">
      <rect width="400" height="300" fill="#cdeefa" />
      <circle cx="344" cy="48" r="27" fill={SUN} />
      <At x={70} y={44} size={0.7}>
        <Cloud />
      </At>
      <path d="M0 108Q70 66 170 104T400 92V200H0Z" fill="#b4dc8a" />
      <path d="M0 128Q120 100 230 124T400 116V200H0Z" fill={GRASS.light} />
      <path d="M0 156Q90 134 200 144T400 148V300H0Z" fill={WATER.middle} />
      <ellipse
        cx="200"
        cy="238"
        rx="168"
        ry="46"
        fill="none"
        stroke={WHITE}
        stroke-width="3"
        opacity="0.6"
      />
      <ellipse cx="200" cy="236" rx="140" ry="34" fill={WATER.dark} opacity="0.55" />
      <Inked>
        <At x={18} y={200} size={0.62}>
          <Reeds />
        </At>
        <At x={44} y={276} size={0.62}>
          <LilyPad blooming />
        </At>
        <At x={198} y={184} turn={10} size={1.2}>
          <path d={`M${-EDGE} 0v11a${EDGE} 49 0 0 0 ${2 * EDGE} 0v-11Z`} fill={WOOD.dark} />
          <g transform="scale(1 0.4)">
            <Painting shapes={meadow(PAINTED_DISC)} />
          </g>
          <ellipse rx={EDGE} ry="49" stroke={INK} stroke-width="2.5" />
          <At x={-26} y={-60} size={0.72} turn={-6}>
            <Animal kind="butterfly" />
          </At>
          <At x={-90} y={-22} size={0.56} turn={-8}>
            <Animal kind="bee" alarmed />
          </At>
          <At x={66} y={-22} size={1.02}>
            <Animal kind="frog" />
          </At>
        </At>
        <At x={352} y={250} size={0.8}>
          <Splash />
        </At>
        <At x={252} y={50} size={0.5} turn={20}>
          <Animal kind="dragonfly" />
        </At>
      </Inked>
    </svg>
  );
}
