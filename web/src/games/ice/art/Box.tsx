import { inked, oval, type Shape, Shapes, SKY, SUN, WHITE } from "../../../kit";
import { BLUE_SKY, SHORE } from "./Backdrop";
import { Fisher } from "./Fisher";
import { Rod } from "./Rod";
import { Thing } from "./Thing";
import { DEEP, WATER } from "./things";

const SUNSHINE: Shape[] = [
  [oval(1010, 130, 100), "#d8edf0", 0],
  [oval(1010, 130, 58), SUN, 0],
];

const fir = (x: number, y: number, k: number): Shape[] => [
  [
    `M${x} ${y - 9 * k}l${2.4 * k} ${4 * k}h${-k}l${2.4 * k} ${5 * k}h${-7.6 * k}l${2.4 * k} ${-5 * k}h${-k}z`,
    "#5fa68c",
  ],
  [`M${x} ${y - 9 * k}l${1.8 * k} ${3 * k}q${-1.8 * k} ${k} ${-3.6 * k} 0z`, WHITE],
];

const FIRS_AND_IGLOO: Shape[] = [
  ...fir(50, 350, 11),
  ...fir(125, 360, 8),
  ...fir(1150, 350, 10),
  ["M1020 460c0-110 150-110 150 0z", WHITE],
  ["M1030 422h130M1056 392h78M1095 392v30M1130 422v38", undefined, 2],
  ["M1045 460c0-56 52-56 52 0z", DEEP],
];

/** The lid: a penguin lands a big fish, and a fox looks on. */
export function Box() {
  return (
    <svg viewBox="0 0 400 300" aria-hidden="true" {...inked()}>
      <g transform="scale(.334)">
        <Shapes of={[BLUE_SKY, ...SUNSHINE, ...SHORE, ...FIRS_AND_IGLOO]} />
      </g>
      <Shapes
        of={[
          ["M-5 172q100-16 205-4t205-6v145H-5z", WATER],
          ["M14 288q8-7 16 0t16 0M330 290q8-7 16 0t16 0", undefined, 2],
          ["M14 226v16l44 32 130 12 104-16 22-34v-16z", SKY],
          ["M14 226 44 186l120-12 112 10 38 36-22 34-104 16-130-12z", WHITE],
          ["M318 196v12l34 28 56-2v-20z", SKY],
          ["M318 196l22-22 68-2v50l-56 2z", WHITE],
          ["M186 228l-20 8-12-4M270 214l14-10M250 246l8 12", undefined, 2],
          [oval(228, 226, 44, 20), DEEP],
          [
            "M202 226q-2-20-16-30 20 2 28 18 2-16 12-24 8 10 8 24 12-18 32-18-12 12-12 30q-26 12-52 0z",
            SKY,
            2.4,
          ],
          [oval(182, 178, 4) + oval(272, 176, 5) + oval(284, 152, 3), SKY, 2],
        ]}
      />
      <g transform="translate(366 208)scale(.8)">
        <Fisher player={{ picture: "fox", colour: "green" }} seat={1} />
      </g>
      <Thing name="small" x={34} y={176} size={44} turn={-60} />
      <Thing name="tub" x={38} y={206} size={62} />
      <g transform="translate(108 246)rotate(-6)scale(1.6)">
        <Fisher player={{ picture: "penguin", colour: "red" }} seat={0} />
      </g>
      <Rod hand={{ x: 146, y: 202 }} tip={{ x: 240, y: 34 }} end={{ x: 240, y: 90 }} bend={70} />
      <Thing name="big" x={232} y={130} size={104} turn={-78} />
    </svg>
  );
}
