import {
  BLUSH,
  CORAL,
  ICE,
  ICE_SHADE,
  inked,
  MEADOW,
  MEADOW_DEEP,
  SUN,
  WHITE,
  WOOD,
} from "./paints";
import { box, dot, oval, type Shape, Shapes } from "./Shapes";
import "./scenery.css";

/** Winter on the left and summer on the right, down to one water. It stretches with the window. */
const LAND: Shape[] = [
  ["M-9 58 6 40l8 7 11-15 17 22 9-5 14 16v40H-9z", "#e3f2fc", 0],
  ["M42 66q14-22 30-13 16-19 37-6v60H42z", "#b5dc93", 0],
  ["M109 60Q78 52 44 74v33h65z", MEADOW],
  ["M-9 62q30-9 46 3 14 9 21 24v18H-9z", ICE],
  ["M-9 82q26-9 57 5H-9z", ICE_SHADE, 0],
  ["M-9 85q14-3 28 0t30 0 30 0 30 0v22H-9z", "#62b4ee"],
  ["M-9 94q16 3 30 0t30 0 30 0 30 0v13H-9z", "#4a9fdd", 0],
];

const fir = (x: number, y: number): Shape[] => [
  [box(x - 4, y - 4, 8, 16, 2), WOOD],
  [`M${x} ${y - 66}l16 24h-7l15 22h-8l14 20q-30 7-60 0l14-20h-8l15-22h-7z`, MEADOW_DEEP],
  [`M${x} ${y - 66}l16 24q-6 4-10-1-6 6-12 0-4 5-10 1z`, WHITE],
];

const WINTER: Shape[] = [
  ...fir(22, 108),
  ...fir(62, 122),
  ["M84 152c-2-58 84-58 82 0q-41 7-82 0z", WHITE],
  ["M88 134q37 7 74 0m-61-17q24 5 48 0m-24 3v-10m-14 26v-17m29 17v-17", undefined, 1.5],
  ["M112 155c-1-26 27-26 26 0z", "#48597a"],
];

const reed = (x: number, top: number): Shape[] => [
  [`M${x} ${top - 8}V165`],
  [box(x - 5, top, 10, 30, 5), "#9a6238"],
];

const flower = (x: number, y: number, fill: string): Shape[] => [
  [`M${x} ${y}v20`],
  [`M${x - 5} ${y - 5}c-5-13 15-13 10 0 13-5 13 15 0 10 5 13-15 13-10 0-13 5-13-15 0-10z`, fill],
  [oval(x, y, 3.5), SUN, 2],
];

const SUMMER: Shape[] = [
  ...reed(146, 52),
  ...reed(124, 74),
  ["M112 168q0-36-14-56 24 16 30 46 1-30 9-48 7 24 6 48 6-36 28-54-12 30-8 64z", MEADOW_DEEP],
  ...flower(76, 128, CORAL),
  ...flower(44, 136, WHITE),
];

const SUNSHINE: Shape[] = [
  [oval(50, 50, 49), "#fff3c480", 0],
  [oval(50, 50, 34), SUN, 0],
  dot(38, 47, 3),
  dot(62, 47, 3),
  [oval(30, 57, 5, 3.5) + oval(70, 57, 5, 3.5), BLUSH, 0],
  ["M42 58q8 8 16 0"],
];

const CLOUD: Shape[] = [
  ["M16 62a13 13 0 0 1 4-25 21 21 0 0 1 40-6 16 16 0 0 1 24 11 10 10 0 0 1 2 20z", WHITE, 0],
];

function Cutout({ name, side, shapes }: { name: string; side: number; shapes: Shape[] }) {
  return (
    <svg
      class={`scenery-${name}`}
      viewBox={`0 0 ${side} ${side}`}
      preserveAspectRatio="none"
      aria-hidden="true"
      {...inked()}
    >
      <Shapes of={shapes} />
    </svg>
  );
}

/** The landscape behind every screen that is not a table. */
export function Scenery() {
  return (
    <div class="scenery">
      <Cutout name="sun" side={100} shapes={SUNSHINE} />
      <Cutout name="cloud" side={100} shapes={CLOUD} />
      <Cutout name="far-cloud" side={100} shapes={CLOUD} />
      <Cutout name="land" side={100} shapes={LAND} />
      <Cutout name="winter" side={170} shapes={WINTER} />
      <Cutout name="summer" side={170} shapes={SUMMER} />
    </div>
  );
}

/** The landscape alone, while a table is on its way. */
export function EmptyScreen() {
  return (
    <div class="screen">
      <Scenery />
    </div>
  );
}
