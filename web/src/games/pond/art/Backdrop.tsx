/** The summer lake on which the disc wobbles. */

import type { ComponentChildren } from "preact";
import { GRASS, WHITE } from "./colours";
import { Cloud, LilyPad, Reeds } from "./scenery";
import { At, Inked } from "./svg";
import "./backdrop.css";

/** A part of the scenery that keeps its shape, while the style sheet puts it in its place. */
function Part({ name, box, children }: { name: string; box: string; children: ComponentChildren }) {
  return (
    <svg class={`pond-${name}`} viewBox={box} aria-hidden="true">
      <Inked>{children}</Inked>
    </svg>
  );
}

const WAVES =
  "M70 150q9 8 18 0q9 8 18 0M860 190q9 8 18 0q9 8 18 0M150 400q9 8 18 0q9 8 18 0M790 470q9 8 18 0q9 8 18 0M420 620q9 8 18 0q9 8 18 0M600 680q9 8 18 0q9 8 18 0";

export function Backdrop() {
  return (
    <div class="pond-backdrop">
      <Part name="clouds" box="-70 -50 420 100">
        <Cloud />
        <At x={290} y={14} size={0.7}>
          <Cloud />
        </At>
      </Part>
      <svg class="pond-bank" viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 30Q130-16 330 26T700 18T1000 14V80H0Z" fill="#b4dc8a" />
        <path d="M0 44Q200 22 420 46T1000 38V98Q760 76 520 82T0 96Z" fill={GRASS.light} />
        <path d="M0 88Q280 80 520 75T1000 90V100Q760 80 520 84T0 99Z" fill={GRASS.dark} />
      </svg>
      <svg
        class="pond-waves"
        viewBox="0 0 1000 700"
        preserveAspectRatio="xMidYMid slice"
        aria-hidden="true"
      >
        <path d={WAVES} fill="none" stroke={WHITE} stroke-width="3" stroke-linecap="round" />
      </svg>
      <Part name="far-reeds" box="-70 -215 160 225">
        <Reeds />
      </Part>
      <Part name="far-pads" box="-60 -45 190 110">
        <LilyPad />
        <At x={84} y={38} size={0.7}>
          <LilyPad />
        </At>
      </Part>
      <Part name="near-reeds" box="-70 -215 160 215">
        <Reeds />
      </Part>
      <Part name="near-pads" box="-150 -45 220 120">
        <LilyPad blooming />
        <At x={-96} y={46} size={0.75}>
          <LilyPad />
        </At>
      </Part>
    </div>
  );
}
