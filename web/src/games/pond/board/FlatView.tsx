/** The pond in SVG. It plays the whole game where WebGL is missing or lost. */

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Animal } from "../art/Animal";
import { GLOW, INK, WOOD } from "../art/colours";
import { meadow, RIM, THICKNESS } from "../art/meadow";
import { SILHOUETTES } from "../art/silhouettes";
import { At, Painting } from "../art/svg";
import type { DrawnAnimal } from "../scene/animal";
import { pixelOf } from "../scene/camera";
import { flatOrder, pictureScale } from "../scene/picking";
import { steepnessOf, type View } from "../scene/snapshot";
import { bearingOf, DEGREE, rotated, tiltOf, type Vector } from "../space";

export function FlatView({ position, snapshot, camera }: View) {
  const { disc } = position;
  const { bright } = snapshot;
  const painting = useMemo(
    () => <Painting shapes={meadow(disc, bright)} />,
    [disc.radius, String(bright)],
  );
  const edge = disc.radius + RIM;
  const downhill = -bearingOf(tiltOf(snapshot.disc)) / DEGREE;
  const byHeight = [...snapshot.animals].sort(
    (a, b) => flatOrder(snapshot.disc, a) - flatOrder(snapshot.disc, b),
  );

  /** The SVG transform onto a plane of the disc. A painting's y points the other way. */
  const plane = (depth: number) => {
    const pixel = (at: Vector) => pixelOf(camera, rotated(snapshot.disc, at));
    const [x, y] = pixel([0, 0, -depth]);
    const [[a, b], [c, d]] = [pixel([1, 0, -depth]), pixel([0, -1, -depth])];
    return `matrix(${[a - x, b - y, c - x, d - y, x, y]})`;
  };

  const placed = (animal: DrawnAnimal, drawing: ComponentChildren) => {
    const [x, y] = pixelOf(camera, animal.at);
    return (
      <At key={animal.name} x={x} y={y} size={pictureScale(camera, animal)}>
        {drawing}
      </At>
    );
  };
  const animal = (animal: DrawnAnimal) => placed(animal, <FlatAnimal {...animal} />);

  return (
    <svg class="pond-layer pond-flat" aria-hidden="true">
      <linearGradient id="pond-downhill">
        <stop offset="0.35" stop-color={INK} stop-opacity="0" />
        <stop offset="1" stop-color={INK} stop-opacity="0.4" />
      </linearGradient>
      <filter id="pond-dimmed" color-interpolation-filters="sRGB">
        <feColorMatrix values=".76 0 0 0 0 0 .78 0 0 0 0 0 .82 0 0 0 0 0 1 0" />
      </filter>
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
            opacity={Math.min(1, steepnessOf(position, snapshot.disc))}
          />
        </g>
      </g>
      {snapshot.ghost && <g opacity="0.5">{animal(snapshot.ghost)}</g>}
      <g>{byHeight.map((animal) => placed(animal, <Glow {...animal} />))}</g>
      <g>{byHeight.map(animal)}</g>
    </svg>
  );
}

function FlatAnimal({ name, kind, alarmed, bubble, mark }: DrawnAnimal) {
  return (
    <>
      {!mark && <ellipse cx="4" cy={30 + 40 * bubble} rx="40" ry="20" fill={INK} opacity="0.2" />}
      <g data-animal={name} filter={mark === "dimmed" ? "url(#pond-dimmed)" : undefined}>
        <Animal kind={kind} alarmed={alarmed} />
      </g>
    </>
  );
}

function Glow({ kind, mark }: DrawnAnimal) {
  if (!mark || mark === "dimmed") return null;
  const swollen = (by: number, fill: string) =>
    SILHOUETTES[kind].map(([x, y, rx, ry, degrees], part) => (
      <At key={part} x={x} y={y} turn={degrees}>
        <ellipse rx={rx + by} ry={ry + by} fill={fill} />
      </At>
    ));
  return (
    <>
      {swollen(11, INK)}
      {swollen(9, GLOW[mark])}
    </>
  );
}
