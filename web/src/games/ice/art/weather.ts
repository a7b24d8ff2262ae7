/** The things of the weather, each drawn around the middle of a square of 100. */

import { dot, oval, type Shape, SKY, SUN, WHITE } from "../../../kit";

const spoke = (turn: number) => {
  const [sin, cos] = [Math.sin((turn * Math.PI) / 3), Math.cos((turn * Math.PI) / 3)];
  const at = (x: number, y: number) =>
    `${(x * cos - y * sin).toFixed(1)} ${(x * sin + y * cos).toFixed(1)}`;
  return [at(-7, -13), at(-17, -27), at(-7, -28), at(0, -45), at(7, -28), at(17, -27), at(7, -13)];
};
const CLOUD: Shape[] = [
  ["M-28 10c-24 0-25-30-3-32 2-26 38-31 48-8 34-8 42 40 11 40z", WHITE],
  dot(-12, -13, 3.2),
  dot(8, -13, 3.2),
  ["M-8-4q6 6 12 0", undefined, 3],
];
const raindrop = (x: number, y: number) =>
  `M${x} ${y - 16}c4 7 10 12 10 19a10 10 0 0 1-20 0c0-7 6-12 10-19z`;
const snowflake = (x: number, y: number) =>
  `M${x} ${y - 12}v24M${x - 10.4} ${y - 6}l20.8 12M${x + 10.4} ${y - 6}l-20.8 12`;

export const WEATHER_THINGS = {
  calm: [
    ["M0-44v9M0 44v-9M-44 0h9M44 0h-9M-31-31l6 6M31 31l-6-6M-31 31l6-6M31-31l-6 6", undefined, 4],
    [oval(0, 0, 26), SUN],
    ["M-15-3q5-6 10 0M5-3q5-6 10 0M-8 9q8 8 16 0", undefined, 3],
  ],
  drop: [
    ["M0-44C12-24 31-8 31 13a31 30 0 0 1-62 0C-31-8-12-24 0-44z", "#3f9fe3"],
    ["M-20 12q0-10 7-18 3 3-1 10t-1 13q-5 2-5-5z", WHITE, 0],
    dot(-3, 14, 3.4),
    dot(16, 14, 3.4),
    ["M1 24q6 5 11 0", undefined, 3],
  ],
  crystal: [
    [`M${[0, 1, 2, 3, 4, 5].flatMap(spoke).join(" ")}z`, WHITE],
    ["M0-12 10-6V6L0 12-10 6V-6z", SKY, 2.4],
  ],
  rain: [...CLOUD, [raindrop(-27, 30) + raindrop(0, 34) + raindrop(27, 30), "#3f9fe3", 3]],
  snow: [...CLOUD, [snowflake(-29, 29) + snowflake(0, 35) + snowflake(29, 29), undefined, 4]],
  refreeze: [
    ["M-44 4v14l16 16 42 2 28-16V2z", SKY],
    ["M-44 4-28-24 12-30 40-16 42 2 14 18-26 17z", WHITE],
    ["M-4-19v26M-16-13 8 1M8-13-16 1", undefined, 3.4],
  ],
} satisfies Record<string, Shape[]>;
