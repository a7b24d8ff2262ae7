/** What is drawn over the pond in both views: the bubble, the spray, the aim and the level. */

import { GO, INK, SUN, WATER, WHITE } from "../art/colours";
import { Glass } from "../art/Glass";
import { Arrow, DROP } from "../art/signs";
import { At, Inked } from "../art/svg";
import { type Camera, outline, pixelOf, ring } from "../scene/camera";
import { circleRound } from "../scene/picking";
import { type Plunge, pixelOnDisc, steepnessOf, type View } from "../scene/snapshot";
import {
  bearingOf,
  clamp,
  DEGREE,
  mix,
  type Point,
  plus,
  polar,
  rotated,
  tiltOf,
  type Vector,
} from "../space";

interface Props extends View {
  /** Whether the aim is that of a hint. */
  hinted: boolean;
  /** With steady hands, how far the animal has been lowered, from 0 to 1. */
  lowered: number;
}

export function Marks({ position, snapshot, camera, hinted, lowered }: Props) {
  const { scale } = camera;
  const { disc, ghost, animals, plunges } = snapshot;
  const chosen = animals.find(({ mark }) => mark === "chosen");
  const advised = hinted && (ghost ?? chosen)?.at;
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
        {advised && (
          <g class="pond-glow" stroke={SUN}>
            <path d={halo(advised, 27)} stroke-width={11 * scale} opacity="0.5" />
            <path d={halo(advised, 25)} stroke-width={5 * scale} stroke={INK} />
            <path d={halo(advised, 25)} stroke-width={3.4 * scale} />
          </g>
        )}
        {animals
          .filter(({ bubble, mark }) => bubble > 0 || mark === "chosen")
          .map((animal) => (
            <Bubble
              key={animal.name}
              circle={circleRound(camera, animal)}
              whole={animal.bubble || 1}
              lowered={lowered}
            />
          ))}
        {chosen && <Route {...{ position, snapshot, camera }} from={chosen.at} />}
        {plunges?.map((plunge) => (
          <Spray key={plunge.at} camera={camera} plunge={plunge} />
        ))}
      </Inked>
    </svg>
  );
}

/** An arrow from the chosen animal to the fields that it must go to, if they lie together. */
function Route({ from, ...view }: View & { from: Vector }) {
  const { position, snapshot, camera } = view;
  const { disc } = position;
  const [first, second, ...more] = (snapshot.bright ?? []).map((field) =>
    polar((field + 0.5) * disc.field_degrees * DEGREE, (disc.pond_radius + disc.radius) / 2),
  );
  if (!first || !second || more.length) return null;
  const start = pixelOf(camera, from);
  const end = pixelOnDisc(view, [mix(first[0], second[0], 0.5), mix(first[1], second[1], 0.5)]);
  const turn = 90 + bearingOf([end[0] - start[0], end[1] - start[1]]) / DEGREE;
  const along = (share: number) => ({
    x: mix(start[0], end[0], share),
    y: mix(start[1], end[1], share),
  });
  return (
    <g class="pond-route">
      {[0.4, 0.56, 0.72].map((share) => (
        <At key={share} {...along(share)} size={camera.scale}>
          <circle r="3.2" fill={WHITE} stroke-width="1.4" />
        </At>
      ))}
      <At {...along(1)} size={0.3 * camera.scale} turn={turn}>
        <Arrow fill={WHITE} />
      </At>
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

/** The spirit level, in the corner that the round disc leaves free. */
export function Level({ position, snapshot, camera }: View) {
  const { centre, scale } = camera;
  const radius = clamp(21 * scale, 27, 58);
  const x = Math.max(radius + 2, centre[0] - 142 * scale);
  const y = Math.max(radius + 2, centre[1] - 142 * scale);
  const [downX, downY] = tiltOf(snapshot.disc);
  return (
    <svg class="pond-layer" aria-hidden="true">
      <Inked>
        <At x={x} y={y} size={radius / 50}>
          <circle cy="5" r="49" fill={INK} opacity="0.25" stroke="none" />
          <Glass steepness={steepnessOf(position, snapshot.disc)} uphill={[-downX, -downY]} />
        </At>
      </Inked>
    </svg>
  );
}
