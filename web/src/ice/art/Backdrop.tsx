import { ICE, ICE_SHADE, inked, WHITE } from "../../shell/art/paints";
import { oval, type Shape, Shapes } from "../../shell/art/Shapes";
import { jitter } from "../board/layout";
import { DEEP } from "./things";

const fir = (x: number, y: number, k: number): Shape[] => [
  [
    `M${x} ${y - 9 * k}l${2.4 * k} ${4 * k}h${-k}l${2.4 * k} ${5 * k}h${-7.6 * k}l${2.4 * k} ${-5 * k}h${-k}z`,
    "#5fa68c",
  ],
  [`M${x} ${y - 9 * k}l${1.8 * k} ${3 * k}q${-1.8 * k} ${k} ${-3.6 * k} 0z`, WHITE],
];
const cloud = (x: number, y: number): Shape => [
  `M${x} ${y}c-26 0-26-30 0-30 4-28 46-32 56-6 32-8 44 36 10 36z`,
  WHITE,
  0,
];
const snowfall = Array.from({ length: 70 }, (_, flake) =>
  oval(600 + 600 * jitter(flake), 450 + 450 * jitter(flake, 1), 3.5 + jitter(flake, 2) * 1.5),
);

export const BLUE_SKY: Shape = ["M0 0h1200v900H0z", "#aedcf5", 0];

/** Mountains, firs and an igloo behind a snowy shore, on 1200 by 900. */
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
  ...fir(50, 350, 11),
  ...fir(125, 360, 8),
  ...fir(1150, 350, 10),
  ["M0 390C260 330 420 400 680 390s340-50 520-10v520H0z", ICE, 0],
  ["M1020 460c0-110 150-110 150 0z", WHITE],
  ["M1030 422h130M1056 392h78M1095 392v30M1130 422v38", undefined, 2],
  ["M1045 460c0-56 52-56 52 0z", DEEP],
  ["M0 720C240 670 420 790 700 760s360-80 500-50v190H0z", "#e3f1fa", 0],
  ...fir(40, 640, 9),
  [snowfall.join(""), WHITE, 0],
];

/** It has no sun, since the table shows the one that counts the rounds. */
export function Backdrop() {
  return (
    <svg
      viewBox="0 0 1200 900"
      width="100%"
      height="100%"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
      {...inked()}
    >
      <Shapes of={[BLUE_SKY, ...SHORE]} />
    </svg>
  );
}
