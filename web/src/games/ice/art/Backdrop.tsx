import { ICE, ICE_SHADE, oval, type Shape, Shapes, WHITE } from "../../../kit";
import { jitter } from "../geometry/layout";

const cloud = (x: number, y: number): Shape => [
  `M${x} ${y}c-26 0-26-30 0-30 4-28 46-32 56-6 32-8 44 36 10 36z`,
  WHITE,
  0,
];
const snowfall = Array.from({ length: 70 }, (_, flake) =>
  oval(600 + 600 * jitter(flake), 450 + 450 * jitter(flake, 1), 3.5 + jitter(flake, 2) * 1.5),
);

export const BLUE_SKY: Shape = ["M0 0h1200v900H0z", "#aedcf5", 0];

/** Mountains behind a snowy shore, on 1200 by 900. */
export const SHORE: Shape[] = [
  cloud(90, 110),
  cloud(480, 70),
  cloud(790, 130),
  ["M0 260 130 130l120 110L400 90l190 190 130-120 150 130 190-110 140 100v200H0z", "#8dbbe0", 0],
  [
    "M130 130l52 48-34-6-20 22-16-22-26 2zM400 90l70 70-44-10-24 30-22-30-46 6zM720 160l52 45-36-4-18 18-16-20-28 3z",
    WHITE,
    0,
  ],
  ["M0 330C200 250 340 300 560 330s420-70 640-20v590H0z", ICE_SHADE, 0],
  ["M0 390C260 330 420 400 680 390s340-50 520-10v520H0z", ICE, 0],
  ["M0 720C240 670 420 790 700 760s360-80 500-50v190H0z", "#e3f1fa", 0],
  [snowfall.join(""), WHITE, 0],
];

/** Nothing in it has an outline, as controls do. The table shows its own sun, for the rounds. */
export function Backdrop() {
  return (
    <svg
      viewBox="0 0 1200 900"
      width="100%"
      height="100%"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <Shapes of={[BLUE_SKY, ...SHORE]} />
    </svg>
  );
}
