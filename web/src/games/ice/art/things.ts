/** The things of the game, each drawn around the middle of a square of 100. */

import {
  box,
  CORAL,
  dot,
  ICE_SHADE,
  MEADOW,
  oval,
  PAPER,
  type Shape,
  SKY,
  SUN,
  WHITE,
  WOOD,
} from "../../../kit";
import { WEATHER_THINGS } from "./weather";

export const WATER = "#5aaee0";
export const DEEP = "#174a78";
export const EMPTIED = "#a5bfd4";
const SHADE = "#2b354722";

const eye = (x: number, y: number, r: number): Shape[] => [
  [oval(x, y, r), WHITE, 2],
  dot(x + 1, y, r * 0.55),
];
const SMALL_BODY = "M-26 0C-14-26 28-28 42 0 28 26-14 26-26 0z";
const SMALL_FINS = "M-20 0-43-18q7 18 0 36zM-4-16q4-18 22-4zM0 17q2 14 14 2z";
const BIG_BODY = "M-29 0C-22-40 36-42 47 0 38 40-22 38-29 0z";
const footprint = (x: number, y: number) =>
  `M${x - 11} ${y + 8}c-8-18-3-34 11-34s19 16 11 34zM${x - 10} ${y + 15}h20c1 18-21 18-20 0z`;

const boot = (x: number, y: number): Shape[] => [
  [`M${x - 15} ${y - 26}h26l1 27c13 2 22 8 22 21h-50z`, CORAL],
  [box(x - 19, y + 20, 56, 10, 4), "#7a5334"],
  [box(x - 20, y - 35, 36, 15, 7), WHITE],
];

export const THINGS = {
  small: [
    [SMALL_FINS, CORAL],
    [SMALL_BODY, SUN],
    ["M-24 3C-6 13 24 13 40 3 26 25-12 24-24 3z", SHADE, 0],
    ["M10-11q-6 10 0 20M29 8q4 3 8-1", undefined, 2.4],
    ...eye(24, -5, 6),
  ],
  big: [
    ["M-22 0-47-24q8 24 0 48zM-12-22q6-26 34-6zM-6 25q4 20 20 3z", "#8f6fd1"],
    [BIG_BODY, "#f58cb8"],
    ["M-27 6C-8 20 28 20 45 6 34 38-18 36-27 6z", "#fde0ee", 0],
    [BIG_BODY],
    [oval(-12, -8, 3) + oval(-2, -17, 3.4) + oval(1, -6, 2.6), WHITE, 0],
    ["M8 3q-16 1-14 12 10 2 14-6", "#8f6fd1", 2.4],
    ["M27 9q8 7 16-2", undefined, 2.6],
    ...eye(26, -9, 8),
  ],
  missing: [
    [SMALL_FINS, WHITE, 6],
    [SMALL_BODY, WHITE, 6],
  ],
  shadow: [[SMALL_FINS + SMALL_BODY, "#0f365a", 0]],
  bone: [
    ["M-26 0h44M-14-13q6 13 0 26M-2-17q7 17 0 34", undefined, 6],
    ["M-24 0-42-15v30zM13-19C29-17 38-8 42 0 38 8 29 17 13 19q6-19 0-38z", WHITE, 5],
    dot(27, -3, 3.6),
  ],
  oldBoot: [
    ["M-24-38h34l2 38c18 3 30 10 30 28h-68z", WOOD],
    [box(-29, 26, 74, 12, 5), "#7a5334"],
    [box(-28, -43, 42, 12, 5), "#e3b584"],
    ["M0-20h10M0-10h10M-16 2h14v13h-14z", undefined, 2.6],
    ["M-18-43c-16 6-4 18-14 28s2 16-2 24c14-6 4-14 12-24s2-18 4-28z", MEADOW, 2.4],
  ],
  move: [[footprint(-18, 10) + footprint(18, -12), CORAL]],
  boots: [...boot(8, -8), ...boot(-22, 10)],
  hack: [
    ["M-39 33 14-24l9 8-53 57q-12 3-9-8z", WOOD],
    ["M-22-38C14-52 50-16 40 20 30-8 6-30-22-38z", "#aebdd0"],
    ["M8-25 20-38l14 13-12 13z", CORAL],
  ],
  fish: [
    ["M28-40v48", undefined, 2.6],
    ["M-43 36C-28-2-4-34 28-44l2 6C0-26-20 4-33 41q-9 4-10-5z", WOOD],
    [oval(-22, 22, 9), SUN],
    ["M28 16v16c0 15-19 14-17 0l5 4", undefined, 4],
    [oval(28, 6, 13), WHITE],
    ["M15 6a13 13 0 0 1 26 0z", CORAL],
  ],
  any: [
    [
      "M-26-16C-26-52 28-52 28-18 28 0 8 0 8 15H-9C-9-8 10-8 10-19c0-13-19-12-19 3z" +
        oval(0, 33, 10),
      "#b79be8",
    ],
  ],
  bobber: [
    [oval(0, 0, 30), WHITE, 8],
    ["M-30 0a30 30 0 0 1 60 0z", CORAL, 8],
  ],
  ...WEATHER_THINGS,
  reopen: [
    ["M-44 4-32-20-6-30 24-26 44-4 36 22 8 32-24 28z", ICE_SHADE],
    [oval(0, 1, 29, 21), DEEP],
    [oval(-9, 6, 5) + oval(7, -4, 3.6) + oval(12, 10, 2.6), SKY, 0],
  ],
  flag: [
    [oval(-14, 38, 17, 7), ICE_SHADE, 0],
    ["M-14 38v-80", undefined, 7],
    ["M-14-42C6-40 18-26 38-22 20-12 4-2-14 0z", CORAL, 6],
  ],
  star: [["M0-44 13-16l31 4-23 22 6 31L0 26l-27 15 6-31-23-22 31-4z", SUN, 6]],
  start: [
    [oval(0, 30, 36, 13), ICE_SHADE],
    ["M-11-42h22v34h17L0 28-28-8h17z", SUN],
  ],
  tub: [
    ["M-34-18C-34-58 34-58 34-18", undefined, 4],
    ["M-36-16h72L27 40q-27 7-54 0z", WOOD],
    ["M-13-14-10 42M13-14 10 42M-31 22q31 8 62 0", undefined, 2.6],
    [box(-41, -23, 82, 13, 6), PAPER],
  ],
  hourglass: [
    ["M-22-36h44C22-14 6-10 6 0s16 14 16 36h-44C-22 14-6 10-6 0s-16-14-16-36z", WHITE],
    ["M-14-20h28C10-11 2-9 0-2-2-9-10-11-14-20zM-19 35C-14 24-4 20 0 14 4 20 14 24 19 35z", SUN, 0],
    [box(-29, -45, 58, 10, 4) + box(-29, 35, 58, 10, 4), WOOD],
  ],
  sunset: [
    ["M0-38v10M-33-24l7 7M33-24l-7 7M-46 6h9M46 6h-9", undefined, 4],
    ["M-28 18a28 32 0 1 1 56 0z", SUN],
    ["M-15 0q5 6 10 0M5 0q5 6 10 0", undefined, 3],
    [box(-45, 18, 90, 20, 9), WATER],
  ],
  no: [
    [oval(0, 0, 42), CORAL],
    ["M-24-14-14-24 0-10l14-14 10 10L10 0l14 14-10 10L0 10l-14 14-10-10L-10 0z", WHITE, 0],
  ],
  lens: [
    ["M8 18 18 8l26 26q0 10-10 10z", WOOD],
    [oval(-10, -10, 32), WHITE, 6],
    ["M-10-25v30M-25-10H5", undefined, 7],
  ],
} satisfies Record<string, Shape[]>;

export type ThingName = keyof typeof THINGS;
