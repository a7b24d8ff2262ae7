/**
 * The catch, seen from the side through a round window that grows out of the hole: the hook sinks,
 * shadows circle it, the rod bends, and the fish come up one by one and fly to the tub.
 */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  CORAL,
  ICE_SHADE,
  inked,
  oval,
  PAPER,
  type Point,
  type Shape,
  Shapes,
  SKY,
  SUN,
  WHITE,
} from "../../../kit";
import { Fisher } from "../art/Fisher";
import { Rod } from "../art/Rod";
import { Thing } from "../art/Thing";
import { DEEP } from "../art/things";
import { between, moveTo, thrown } from "../geometry/layout";
import { type Animation, countAt, fishOnLine, type Progress } from "./animate";
import { bump, slowing, springy, within } from "./easing";
import { Spray } from "./Spray";

const HOLE = { x: 52, y: 44 };
const KNOT = { x: 56, y: -122 };

/** The shadows of fish, which circle nearer as the wait goes on. */
function Shadows({ t }: { t: number }) {
  return [0, 1, 2].map((fish) => {
    const angle = 2.1 * fish + 4.2 * t;
    const x = 30 + (150 - 85 * t) * Math.cos(angle);
    const y = 112 + 20 * fish + 10 * Math.sin(angle);
    return (
      <Thing
        key={fish}
        name="shadow"
        x={x}
        y={y}
        size={56 + 16 * fish}
        flipped={Math.sin(angle) > 0}
      />
    );
  });
}

/** The rod, the hook and the shadows, until the line comes up. */
function Angling({ progress: { phase, t } }: { progress: Progress }) {
  const nibble =
    phase === "wait" ? bump(within(t, 0.35, 0.47)) + 1.5 * bump(within(t, 0.72, 0.86)) : 0;
  const strain = phase === "tug" ? slowing(t) : 0;
  const shiver = 5 * strain * Math.sin(t * 50);
  const sunk = phase === "dip" ? t : 1;
  const hook = { x: HOLE.x + shiver, y: 50 + 66 * sunk + 6 * nibble };
  const tip = { x: HOLE.x, y: -96 + 8 * nibble + 56 * strain + shiver };
  return (
    <>
      <g opacity={sunk * (1 - strain)}>
        <Shadows t={phase === "dip" ? 0 : phase === "wait" ? t : 1 + t / 4} />
      </g>
      <Rod hand={{ x: -66, y: -16 }} tip={tip} end={hook} bend={30 + 90 * strain} />
      <g transform={moveTo(hook)}>
        <path d="M0 0v14c0 16-20 15-18 0" fill="none" stroke={WHITE} stroke-width="4" />
        <path d="M-26 8q8-8 10 2t10 2" fill="none" stroke={CORAL} stroke-width="6" />
        <g transform={`rotate(${160 * t})scale(${strain})`} stroke={SKY}>
          <Shapes of={[[oval(-18, 6, 24) + oval(20, 14, 20) + oval(4, -20, 18), WHITE]]} />
        </g>
      </g>
      <Thing name="bobber" x={hook.x} y={HOLE.y - 6 + 11 * nibble + 34 * strain} size={48} />
    </>
  );
}

/** What hangs on the line, fanned out from its knot. In the last phase the fish fly to `tub`. */
function Haul({ progress: { step, phase, nth, t }, tub }: { progress: Progress; tub: Point }) {
  const fish = fishOnLine(step);
  const things = fish.length ? fish : (["oldBoot"] as const);
  return things.slice(0, nth + 1).map((name, place) => {
    const size = name === "big" ? 140 : 104;
    const risen = phase === "leap" && place === nth ? springy(t) : 1;
    const spread = Math.min(40, 170 / things.length);
    const angle = (place - (things.length - 1) / 2) * spread * risen;
    const radians = (angle * Math.PI) / 180;
    const out = size * (things.length > 4 ? 0.62 : 0.42);
    const hangs = { x: KNOT.x + out * Math.sin(radians), y: KNOT.y + out * Math.cos(radians) };
    const flown =
      phase === "stow" ? within(t + 0.2 * (1 - (place + 1) / things.length), 0.2, 1) : 0;
    const at = thrown(between(HOLE, hangs, risen), name === "oldBoot" ? HOLE : tub, flown, 70);
    const wriggle = 9 * Math.sin(t * 4 * Math.PI + place);
    const turn = wriggle + (name === "oldBoot" ? 12 : -90 - angle + 200 * flown);
    const shrunk = Math.min(1, 0.4 + risen) * (1 - (name === "oldBoot" ? 1 : 0.7) * flown);
    return <Thing key={place} name={name} {...at} size={size * shrunk} turn={turn} />;
  });
}

/** From the first leap on: the rod, the spray and the count. */
function Landing({ progress: { step, phase, nth, t } }: { progress: Progress }) {
  const fish = fishOnLine(step)[nth];
  const leap = phase === "leap" ? t : 1;
  const tip = between({ x: HOLE.x, y: -40 }, { x: KNOT.x - 6, y: -156 }, nth ? 1 : springy(leap));
  return (
    <>
      <Rod
        hand={{ x: -66, y: -16 }}
        tip={tip}
        end={between(HOLE, KNOT, nth ? 1 : springy(leap))}
        bend={60}
      />
      <g transform={moveTo(HOLE)}>
        <Spray of="drop" fill={SKY} t={leap} bits={10} reach={90} toss={80} size={1.2} />
      </g>
      {fish && (
        <g transform={moveTo({ x: KNOT.x, y: -70 })}>
          <Spray
            of="star"
            fill={SUN}
            t={phase === "hold" ? t : fish === "big" ? leap : 1}
            bits={9}
            reach={150}
            toss={0}
            size={1.4}
          />
        </g>
      )}
      <g transform={`translate(0 126)scale(${springy(within(leap, 0, 0.6))})`}>
        <text
          y="32"
          font-size="96"
          font-weight="600"
          text-anchor="middle"
          fill={fish ? SUN : WHITE}
          stroke="none"
        >
          {fish ? countAt(step, nth) : 0}
        </text>
      </g>
    </>
  );
}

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
    // The caption may show a copy of a puzzle's goal.
    const tub = find(`:is([data-tub="${step.seat}"], [data-tub="shared"]):not(.caption *)`);
    setPlaces({ hole, tub });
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
