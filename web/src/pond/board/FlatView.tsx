/** The pond from above, in SVG. It plays the whole game where WebGL is missing or lost. */

import { useMemo } from "preact/hooks";
import { Animal } from "../art/Animal";
import { INK, WOOD } from "../art/colours";
import { meadow, RIM, THICKNESS } from "../art/meadow";
import { At, Painting } from "../art/signs";
import { type Camera, pixelOf } from "../scene/camera";
import { type Figure, halfSize, isAlarmed, loadOf, type Moment } from "../scene/moment";
import { bearingOf, DEGREE, tiltOf, turned, type Vector } from "../scene/space";
import type { Position } from "../types";

export interface ViewProps {
  position: Position;
  moment: Moment;
  camera: Camera;
}

export function FlatView({ position, moment, camera }: ViewProps) {
  const { disc, fields } = position;
  const painting = useMemo(() => <Painting shapes={meadow(disc, fields)} />, [disc, fields]);
  const edge = disc.radius + RIM;
  const downhill = -bearingOf(tiltOf(moment.disc)) / DEGREE;
  const byHeight = [...moment.figures].sort((a, b) => a.bubble - b.bubble || a.at[2] - b.at[2]);

  /** The SVG transform onto a plane of the disc. A painting's y points the other way. */
  const plane = (depth: number) => {
    const pixel = (at: Vector) => pixelOf(camera, turned(moment.disc, at));
    const [x, y] = pixel([0, 0, -depth]);
    const [[a, b], [c, d]] = [pixel([1, 0, -depth]), pixel([0, -1, -depth])];
    return `matrix(${[a - x, b - y, c - x, d - y, x, y]})`;
  };

  const drawn = (figure: Figure, alarmed: boolean) => {
    const [x, y] = pixelOf(camera, figure.at);
    const size = (figure.size * camera.scale * halfSize(position, figure.kind)[0]) / 41;
    return (
      <At key={figure.name} x={x} y={y} size={size}>
        <ellipse cx="4" cy={30 + 40 * figure.bubble} rx="40" ry="20" fill={INK} opacity="0.2" />
        <Animal kind={figure.kind} alarmed={alarmed} />
      </At>
    );
  };

  return (
    <svg class="pond-layer" aria-hidden="true">
      <linearGradient id="pond-downhill">
        <stop offset="0.35" stop-color={INK} stop-opacity="0" />
        <stop offset="1" stop-color={INK} stop-opacity="0.4" />
      </linearGradient>
      <g stroke={INK} stroke-width="1.2">
        <circle transform={plane(THICKNESS)} r={edge} fill={WOOD.dark} />
        <g transform={plane(0)}>
          {painting}
          <circle r={edge} fill="none" />
          <circle
            r={edge}
            transform={`rotate(${downhill})`}
            fill="url(#pond-downhill)"
            stroke="none"
            opacity={Math.min(1, loadOf(position, moment.disc))}
          />
        </g>
      </g>
      {moment.ghost && <g opacity="0.5">{drawn(moment.ghost, false)}</g>}
      {byHeight.map((figure) => drawn(figure, isAlarmed(position, moment, figure)))}
    </svg>
  );
}
