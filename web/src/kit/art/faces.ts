/** The animals and the bots, each a head on a square of 100. */

import { BLUSH, CORAL, ICE_SHADE, INK, MEADOW, SKY, SUN, WHITE } from "./paints";
import { box, dot, oval, type Shape } from "./Shapes";

/** Two bright eyes, `apart` either side of the middle. */
const eyes = (y: number, apart = 15, r = 4.6): Shape[] => [
  [oval(50 - apart, y, r, r + 0.6) + oval(50 + apart, y, r, r + 0.6), INK, 0],
  [oval(51.5 - apart, y - 2, 1.7) + oval(51.5 + apart, y - 2, 1.7), WHITE, 0],
];
const cheeks = (y: number, apart = 26): Shape => [
  oval(50 - apart, y, 6, 4) + oval(50 + apart, y, 6, 4),
  BLUSH,
  0,
];
/** A nose with a smile under it. */
const snout = (y: number, fill = INK): Shape[] => [
  [`M50 ${y + 4}v4q-4 6-9 1m9-1q4 6 9 1`, undefined, 2.4],
  [`M45 ${y}q5-3 10 0-1 5-5 5t-5-5z`, fill, 2],
];
const whiskers = (y: number): Shape => [
  `M24 ${y} 6 ${y - 3}m18 9-16 4M76 ${y}l18-3m-18 9 16 4`,
  undefined,
  2,
];
const HEAD = "M50 22c24 0 39 15 39 37 0 21-17 31-39 31S11 80 11 59c0-22 15-37 39-37z";
/** The head in a colour, with its one soft shade under the chin. */
const head = (fill: string): Shape[] => [
  [HEAD, fill, 0],
  ["M11 60c4 28 74 28 78 0 0 40-78 40-78 0z", "#2b354718", 0],
  [HEAD],
];
const ROUND_EARS = oval(22, 28, 13) + oval(78, 28, 13);

export const ANIMALS = {
  fox: [
    ["M14 50Q8 22 16 8q17 5 28 20zm72 0q6-28-2-42-17 5-28 20z", "#f28a3c"],
    ["M20 36q-2-11 0-19 8 4 13 11zm60 0q2-11 0-19-8 4-13 11z", "#7a4033", 0],
    ["M50 23c24 0 34 15 44 42Q76 90 50 90T6 65c10-27 20-42 44-42z", "#f28a3c"],
    ["M6 65q28-13 44 6 16-19 44-6Q76 90 50 90T6 65z", "#fff8ee", 0],
    ["M6 65q18 25 44 25t44-25"],
    ...eyes(53),
    cheeks(71),
    ...snout(68),
  ],
  penguin: [
    ["M50 17q-7-8-3-11m4 11q2-9 9-9"],
    ["M50 15c25 0 39 19 39 43 0 22-17 32-39 32S11 80 11 58c0-24 14-43 39-43z", "#48597a"],
    ["M50 45c8-20 32-12 32 16 0 17-14 25-32 25S18 78 18 61c0-28 24-36 32-16z", WHITE, 0],
    ...eyes(55),
    cheeks(68, 22),
    ["M40 65q10-8 20 0-5 10-10 11-5-1-10-11z", "#ffab3d", 2.4],
  ],
  bear: [
    [ROUND_EARS, "#b9804f"],
    [oval(22, 28, 6) + oval(78, 28, 6), "#f3d5ae", 0],
    ...head("#b9804f"),
    [oval(50, 70, 17, 14), "#f3d5ae", 0],
    ...eyes(53, 17),
    cheeks(66, 28),
    ...snout(64),
  ],
  rabbit: [
    ["M30 44C14 16 22 3 31 3s16 16 14 38zm40 0C86 16 78 3 69 3S53 19 55 41z", WHITE],
    ["M34 35q-10-22-3-24 8 2 7 24zm32 0q10-22 3-24-8 2-7 24z", BLUSH, 0],
    ["M50 33c22 0 36 14 36 32 0 19-16 27-36 27S14 84 14 65c0-18 14-32 36-32z", WHITE],
    ...eyes(60),
    cheeks(71, 24),
    ["M46 77v7h8v-7", WHITE, 2],
    ...snout(67, BLUSH),
  ],
  cat: [
    ["M14 52Q9 26 15 12q16 3 27 15zm72 0q5-26-1-40-16 3-27 15z", "#f7cf7a"],
    ["M19 34q-1-8 0-15 7 2 12 7zm62 0q1-8 0-15-7 2-12 7z", BLUSH, 0],
    ...head("#f7cf7a"),
    ["m46 24 4 16 4-16zm-12 3 7 11 1-13zm32 0-7 11-1-13z", "#d9903a", 0],
    ...eyes(55, 16),
    ...snout(64, BLUSH),
    whiskers(66),
  ],
  owl: [
    [
      "M50 22q20 0 36-11 2 10-2 20 5 10 5 27c0 22-17 32-39 32S11 80 11 58q0-17 5-27-4-10-2-20 16 11 36 11z",
      "#a47fc4",
    ],
    [oval(33, 51, 17) + oval(67, 51, 17), "#fff8ee", 2.4],
    ...eyes(51, 16, 7),
    ["M44 63q6-7 12 0l-6 11z", SUN, 2.4],
    ["M29 76q4 5 8 0m26 0q4 5 8 0m-25 5q4 5 8 0", undefined, 2],
  ],
  seal: [
    ["M50 17c24 0 40 20 40 44 0 20-17 29-40 29S10 81 10 61c0-24 16-44 40-44z", "#b9cbdc"],
    [oval(60, 27, 3) + oval(69, 33, 2.2) + oval(61, 35, 1.6), "#8ea5bd", 0],
    ...eyes(52, 18, 5.4),
    ["M44 75q6 12 12 0z", CORAL, 2],
    ["M50 63c-20-8-22 20 0 11 22 9 20-19 0-11z", WHITE, 2.4],
    ["M44 61q6-4 12 0-2 6-6 6t-6-6zm6 6v7", INK, 2],
    whiskers(67),
  ],
  panda: [
    [ROUND_EARS, "#414b60"],
    ...head(WHITE),
    ["M41 47c5 10-6 22-15 17s3-29 15-17zm18 0c-5 10 6 22 15 17s-3-29-15-17z", "#414b60", 0],
    [oval(34, 54, 5.4) + oval(66, 54, 5.4), WHITE, 0],
    ...eyes(54, 15.5, 3.6),
    cheeks(72),
    ...snout(66),
  ],
} satisfies Record<string, Shape[]>;

/** A tin head with a bolt for each ear and a pale screen for a face. */
const tin = (fill: string, corner: number): Shape[] => [
  [box(5, 50, 90, 20, 6), ICE_SHADE],
  [box(13, 28, 74, 61, corner), fill],
  [box(21, 38, 58, 43, corner - 6), "#fffdf5", 2.4],
];
const SMILE: Shape = ["M42 68q8 8 16 0"];

/** From the gentlest to the strongest. */
export const BOTS = {
  random: [
    ["M50 28q-8-4 0-7"],
    ["m44 3 18 4-4 17-18-4z", WHITE, 2.4],
    dot(47.5, 9.5, 1.8),
    dot(54.5, 17.5, 1.8),
    ...tin("#f5a3c7", 20),
    [oval(37, 54, 8) + oval(63, 55, 6), WHITE, 2.4],
    dot(40, 52, 3.6),
    dot(61, 57, 3),
    ["M50 71v4q5 6 9-1v-5", CORAL, 2],
    ["M39 68q11 7 23 0"],
  ],
  easy: [
    ["M50 28V17"],
    ["M50 19Q35 21 33 8q15-2 17 11 2-15 18-14-1 15-18 14z", MEADOW, 2.4],
    ...tin(MEADOW, 27),
    ["M32 57q5-8 11 0m14 0q6-8 11 0"],
    cheeks(66, 19),
    SMILE,
  ],
  clever: [
    ["M50 28V18"],
    [oval(50, 13, 7), SUN],
    ...tin(SKY, 15),
    [`${oval(36, 55, 10)}${oval(64, 55, 10)}M46 54h8`, "#e3f4ff"],
    ...eyes(55, 14, 3.8),
    ["M43 71q8 6 15-1"],
  ],
  champion: [
    ...tin("#b79be0", 17),
    ["M29 31 24 8l15 10L50 4l11 14L76 8l-5 23z", SUN],
    [oval(50, 22, 3.4), CORAL, 2],
    ...eyes(56, 14),
    ["m30 46 11 2m29-2-11 2", undefined, 2.4],
    ["M39 66h22q-2 10-11 10t-11-10z", WHITE, 2.4],
  ],
} satisfies Record<string, Shape[]>;
