/**
 * The catch, seen from the side through a round window that grows out of the hole: the hook sinks,
 * shadows circle it, the rod bends, and the fish come up one by one and fly to the tub.
 */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ICE_SHADE, inked, PAPER, type Shape, Shapes, SKY, WHITE } from "../../../kit";
import { Fisher } from "../art/Fisher";
import { DEEP } from "../art/things";
import { between, moveTo } from "../board/layout";
import { type Animation, fishOnLine, type Progress } from "./animate";
import { Angling, Haul, Landing } from "./Catch";
import { bump, slowing, springy, within } from "./easing";

const RADIUS = 192;
const MIDDLE = { x: 0, y: 0 };

const SCENERY: Shape[] = [
  ["M-200-200h400V60h-400z", "#aedcf5", 0],
  ["M-200 10-130-50l70 50 60-30 70 40 70-60 60 50v30h-400z", ICE_SHADE, 0],
  ["M-200 42h400v160h-400z", "#21639b", 0],
  ["M-200 120q100-24 200 0t200-6v90h-400z", DEEP, 0],
  ["M20 42h66l50 160H-30z", "#ffffff1c", 0],
  ["M-200 24H8l6 16-8 26-60 4-40-6-106 6zM200 24H98l-8 20 8 22 102 4z", SKY],
  ["M-200 22q100-10 208 0l6 18h-214zM200 20q-50-6-102 2l-7 18H200z", WHITE],
];

function Window({ progress }: { progress: Progress }) {
  const { step, phase, t } = progress;
  const element = useRef<SVGSVGElement>(null);
  const [places, setPlaces] = useState({ hole: MIDDLE, tub: MIDDLE });
  useLayoutEffect(() => {
    const toWindow = element.current?.getScreenCTM()?.inverse();
    const find = (selector: string) => {
      const box = document.querySelector(selector)?.getBoundingClientRect();
      return box
        ? new DOMPoint(box.x + box.width / 2, box.y + box.height / 2).matrixTransform(toWindow)
        : MIDDLE;
    };
    const hole = find(`[data-hole="${step.shown.hole}"]`);
    setPlaces({ hole, tub: find(`[data-tub="${step.seat}"], [data-tub="shared"]`) });
  }, [step]);

  const open = phase === "dip" ? springy(t) : phase === "stow" ? 1 - within(t, 0, 0.6) ** 2 : 1;
  const angling = phase === "dip" || phase === "wait" || phase === "tug";
  const happy = !angling && fishOnLine(step).length > 0;
  const lean = phase === "tug" ? -14 * slowing(t) : phase === "wait" ? 7 * t : 0;
  return (
    <svg
      class="ice-close-up"
      viewBox="-200 -200 400 400"
      aria-hidden="true"
      ref={element}
      {...inked()}
    >
      <clipPath id="ice-window">
        <circle r={RADIUS} />
      </clipPath>
      <g transform={`${moveTo(between(places.hole, MIDDLE, open))}scale(${open})`}>
        <circle r={RADIUS + 9} cy="7" fill="#2b354744" stroke="none" />
        <circle r={RADIUS + 9} fill={PAPER} />
        <g clip-path="url(#ice-window)">
          <Shapes of={SCENERY} />
          <g
            transform={`translate(-106 ${24 - (happy ? 16 * bump(t) : 0)})rotate(${lean})scale(1.5)`}
          >
            <Fisher player={step.before.players[step.seat] ?? {}} seat={step.seat} />
          </g>
          {angling ? <Angling progress={progress} /> : <Landing progress={progress} />}
        </g>
        <circle r={RADIUS} fill="none" />
      </g>
      {!angling && <Haul progress={progress} tub={places.tub} />}
    </svg>
  );
}

export function CloseUp({ animation }: { animation: Animation }) {
  const progress = animation.value;
  return progress?.step.event.do === "catch" ? <Window progress={progress} /> : null;
}
