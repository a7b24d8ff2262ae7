/** What is drawn over the pond in both views: the bubble, the spray, and where to tap. */

import { INK, SUN, WATER, WHITE } from "../art/colours";
import { Arrow, At, DROP, Finger, Inked } from "../art/signs";
import { type Camera, outline, pixelOf, ring, scaleAt } from "../scene/camera";
import { type Figure, halfSize, type Plunge } from "../scene/moment";
import { type Point, polar, raised, turned, type Vector } from "../scene/space";
import type { Position } from "../types";
import type { ViewProps } from "./FlatView";

/** The circle on the screen that holds an animal: its centre, and its radius. */
export function circleRound(position: Position, camera: Camera, figure: Figure): [Point, number] {
  const at = raised(figure.at, Number.isFinite(camera.distance) ? 4 * figure.size : 0);
  const reach = halfSize(position, figure.kind)[0] + 7;
  return [pixelOf(camera, at), reach * figure.size * scaleAt(camera, at)];
}

interface Props extends ViewProps {
  /** The animals that may be lifted now. */
  offered: readonly Figure[];
  /** What the hint glows on, and what the tutorial's finger points at. */
  glow: Vector | undefined;
  finger: Vector | undefined;
  /** With steady hands, how far the animal has been lowered, from 0 to 1. */
  lowered: number;
}

export function Marks({ position, moment, camera, offered, glow, finger, lowered }: Props) {
  const { scale } = camera;
  /** A ring round a point, which leans with the disc. */
  const halo = ([x, y, z]: Vector, radius: number) => {
    const points = ring([0, 0, 0], radius).map((point) => turned(moment.disc, point));
    return outline(
      camera,
      points.map(([dx, dy, dz]) => [x + dx, y + dy, z + dz - 5]),
    );
  };
  const [fingerX, fingerY] = finger ? pixelOf(camera, finger) : [];
  return (
    <svg class="pond-layer" aria-hidden="true">
      <Inked>
        {moment.ghost && !glow && (
          <path
            d={halo(moment.ghost.at, 22)}
            stroke-width={scale}
            pathLength={36}
            stroke-dasharray="1 1"
            opacity="0.7"
          />
        )}
        {glow && (
          <g class="pond-glow" stroke={SUN}>
            <path d={halo(glow, 27)} stroke-width={11 * scale} opacity="0.5" />
            <path d={halo(glow, 25)} stroke-width={5 * scale} stroke={INK} />
            <path d={halo(glow, 25)} stroke-width={3.4 * scale} />
          </g>
        )}
        {offered.map((figure) => {
          const [[x, y], radius] = circleRound(position, camera, figure);
          return (
            <g key={figure.name} class="pond-offer">
              <circle cx={x} cy={y} r={radius} stroke-width={2.8 * scale} />
              <circle cx={x} cy={y} r={radius} stroke-width={1.6 * scale} stroke={WHITE} />
              <At x={x} y={y - radius} size={0.15 * scale}>
                <Arrow />
              </At>
            </g>
          );
        })}
        {moment.figures
          .filter(({ bubble }) => bubble > 0)
          .map((figure) => (
            <Bubble
              key={figure.name}
              circle={circleRound(position, camera, figure)}
              whole={figure.bubble}
              lowered={lowered}
            />
          ))}
        {moment.plunges?.map((plunge) => (
          <Spray key={plunge.at} camera={camera} plunge={plunge} />
        ))}
        {finger && (
          <At x={fingerX} y={fingerY} size={0.36 * scale} turn={-25}>
            <g class="pond-finger" key={finger.join()}>
              <Finger />
            </g>
          </At>
        )}
      </Inked>
    </svg>
  );
}

interface BubbleProps {
  circle: [Point, number];
  whole: number;
  lowered: number;
}

/** The soap bubble that carries the animal in hand. As it bursts it swells and fades. */
function Bubble({ circle: [[x, y], radius], whole, lowered }: BubbleProps) {
  return (
    <At x={x} y={y} size={(radius / 50) * (1.4 - 0.4 * whole)}>
      <g class="pond-bubble" data-down={lowered === 1} opacity={whole} stroke={WHITE}>
        <circle r="50" stroke={INK} stroke-width="4.5" opacity="0.35" />
        <circle r="50" fill={WHITE} fill-opacity="0.14" stroke-width="2.4" />
        <path d="M-39-15A42 42 0 0 1-19-37M-9-41v.1" stroke-width="5" />
        <path d="M43 10A44 44 0 0 1 14 42" stroke="#ffc9ec" stroke-width="3.5" />
        {lowered > 0 && (
          <circle
            r="50"
            transform="rotate(-90)"
            stroke={lowered < 1 ? SUN : "#7be06a"}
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
