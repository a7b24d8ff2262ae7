/** What is drawn over the pond in both views: the bubble, the spray, and the rings of an aim. */

import { GO, INK, SUN, WATER, WHITE } from "../art/colours";
import { DROP } from "../art/signs";
import { At, Inked } from "../art/svg";
import { type Camera, outline, pixelOf, ring } from "../scene/camera";
import { circleRound } from "../scene/picking";
import type { Plunge, View } from "../scene/snapshot";
import { mix, type Point, plus, polar, rotated, type Vector } from "../scene/space";

interface Props extends View {
  hinted: Vector | undefined;
  /** With steady hands, how far the animal has been lowered, from 0 to 1. */
  lowered: number;
}

export function Marks({ snapshot, camera, hinted, lowered }: Props) {
  const { scale } = camera;
  const { disc, ghost, figures, plunges } = snapshot;
  /** A ring round an animal's feet, which leans with the disc. */
  const halo = (at: Vector, radius: number) =>
    outline(
      camera,
      ring([0, 0, -5], radius).map((point) => plus(at, rotated(disc, point))),
    );
  return (
    <svg class="pond-layer pond-marks" aria-hidden="true">
      <Inked>
        {ghost && (
          <path
            class="pond-landing"
            d={halo(ghost.at, 22)}
            stroke-width={scale}
            pathLength={36}
            stroke-dasharray="1 1"
            opacity="0.7"
          />
        )}
        {hinted && (
          <g class="pond-glow" stroke={SUN}>
            <path d={halo(hinted, 27)} stroke-width={11 * scale} opacity="0.5" />
            <path d={halo(hinted, 25)} stroke-width={5 * scale} stroke={INK} />
            <path d={halo(hinted, 25)} stroke-width={3.4 * scale} />
          </g>
        )}
        {figures
          .filter(({ bubble, mark }) => bubble > 0 || mark === "chosen")
          .map((figure) => (
            <Bubble
              key={figure.name}
              circle={circleRound(camera, figure)}
              whole={figure.bubble || 1}
              lowered={lowered}
            />
          ))}
        {figures.map(
          ({ name, at, home, mark }) =>
            home &&
            mark === "chosen" && (
              <Tether
                key={name}
                from={pixelOf(camera, home)}
                to={pixelOf(camera, at)}
                scale={scale}
              />
            ),
        )}
        {plunges?.map((plunge) => (
          <Spray key={plunge.at} camera={camera} plunge={plunge} />
        ))}
      </Inked>
    </svg>
  );
}

/** Dots from where an animal really is, half the way to where it has stepped out. */
function Tether({ from: [x, y], to, scale }: { from: Point; to: Point; scale: number }) {
  return (
    <g fill={WHITE} stroke-width={0.6 * scale}>
      {[0, 0.2, 0.4].map((share) => (
        <circle
          key={share}
          cx={mix(x, to[0], share)}
          cy={mix(y, to[1], share)}
          r={(1.4 + 2 * share) * scale}
        />
      ))}
    </g>
  );
}

interface BubbleProps {
  circle: [Point, number];
  /** From 1 down to 0, as it bursts. */
  whole: number;
  lowered: number;
}

/** The soap bubble that carries the animal in hand. As it bursts it swells and fades. */
function Bubble({ circle: [[x, y], radius], whole, lowered }: BubbleProps) {
  return (
    <At x={x} y={y} size={(radius / 50) * (1.4 - 0.4 * whole)}>
      <g class="pond-bubble" opacity={whole} stroke={WHITE}>
        <circle r="50" stroke={INK} stroke-width="4.5" opacity="0.35" />
        <circle r="50" fill={WHITE} fill-opacity="0.14" stroke-width="2.4" />
        <path d="M-39-15A42 42 0 0 1-19-37M-9-41v.1" stroke-width="5" />
        <path d="M43 10A44 44 0 0 1 14 42" stroke="#ffc9ec" stroke-width="3.5" />
        {lowered > 0 && (
          <circle
            r="50"
            transform="rotate(-90)"
            stroke={lowered < 1 ? SUN : GO}
            stroke-width="7"
            pathLength={1}
            stroke-dasharray={`${lowered} 1`}
          />
        )}
      </g>
    </At>
  );
}

const SPRAY = [0, 1, 2, 3, 4];

/** Drops that fly up from a plunge, and fall back. */
function Spray({ camera, plunge: { at, age } }: { camera: Camera; plunge: Plunge }) {
  return (
    <g fill={WATER.light} stroke={WHITE} stroke-width="10">
      {SPRAY.map((drop) => {
        const [dx, dy] = polar(drop * 1.26 + at[0], 8 + 38 * age);
        const height = (150 + 70 * (drop % 3)) * age * (1 - age);
        const [x, y] = pixelOf(camera, [at[0] + dx, at[1] + dy, at[2] + height]);
        const size = 0.14 * camera.scale * Math.sin(Math.PI * Math.sqrt(age));
        return (
          <At key={drop} x={x} y={y} size={size} turn={Math.sign(dx) * 180 * (age - 1)}>
            <path d={DROP} />
          </At>
        );
      })}
    </g>
  );
}
