/** Every icon, on a square of 48. */

import { CORAL, ICE_SHADE, INK, MEADOW, SKY, SUN, WHITE, WOOD } from "./paints";
import { box, dot, oval, type Shape } from "./Shapes";

const speaker: Shape = ["M5 18h8l11-9v30l-11-9H5z", SUN];
const tablet: Shape[] = [[box(9, 4, 30, 40, 6), SKY], dot(24, 38, 2)];
const tray: Shape = ["M6 31v7q0 4 4 4h28q4 0 4-4v-7"];
const bold = (path: string): Shape[] => [[path, undefined, 6]];

export const ICONS = {
  home: [
    ["M10 22v19h28V22L24 10z", WHITE],
    ["M3 23 24 5l21 18-4 4-17-14L7 27z", CORAL],
    ["M19 41V31q5-6 10 0v10z", SUN],
  ],
  back: [["M22 7 5 24l17 17V31h20V17H22z", SKY]],
  next: [["m26 7 17 17-17 17V31H6V17h20z", WHITE]],
  play: [["M13 10q0-5 5-3l22 14q4 3 0 6L18 41q-5 2-5-3z", WHITE]],
  pause: [[box(10, 8, 10, 32, 3) + box(28, 8, 10, 32, 3), WHITE]],
  "step-back": [[`M40 9v30L17 24z${box(7, 9, 7, 30, 2)}`, SKY]],
  "step-forward": [[`M8 9v30l23-15z${box(34, 9, 7, 30, 2)}`, SKY]],
  again: [["M43 5v17H26l5-5a10 10 0 1 0 2 13l7 5A19 19 0 1 1 37 11z", WHITE]],
  undo: [["M19 5 4 18l15 13v-8c14-2 19 7 12 19 18-8 18-30-12-29z", CORAL]],
  repeat: [
    ["M13 6h22q9 0 9 9v10q0 9-9 9H23L12 43v-9q-8-1-8-9V15q0-9 9-9z", WHITE],
    ["M15 17v6m6-10v14m6-12v10m6-7v4"],
  ],
  "sound-on": [speaker, ["M31 18q4 6 0 12m6-18q9 12 0 24"]],
  "sound-off": [speaker, ["m32 18 11 12m0-12L32 30"]],
  hint: [
    ["M18 34c0-6-7-8-7-16a13 13 0 0 1 26 0c0 8-7 10-7 16z", SUN],
    ["M18 34h12v5q0 5-6 5t-6-5z", ICE_SHADE],
    ["M17 17q1-5 6-6", undefined, 2],
  ],
  rules: [
    ["M24 12Q15 5 4 9v29q11-3 20 3 9-6 20-3V9q-11-4-20 3z", WHITE],
    ["M24 12q9-7 20-3v29q-11-3-20 3z", SKY],
    ["M10 18q4 0 8 2m-8 6q4 0 8 2", undefined, 2],
  ],
  close: bold("m13 13 22 22m0-22L13 35"),
  tick: bold("m9 26 10 11 20-25"),
  plus: bold("M24 10v28M10 24h28"),
  minus: bold("M10 24h28"),
  parent: [
    ["M4 43c0-23 26-23 26 0z", CORAL],
    [oval(17, 14, 9), WHITE],
    ["M26 43c0-15 19-15 19 0z", SKY],
    [oval(35.5, 25, 6.5), WHITE],
  ],
  players: [
    [`M3 41c0-19 21-19 21 0z`, SUN],
    [`M24 41c0-19 21-19 21 0z`, MEADOW],
    [oval(13.5, 18, 8) + oval(34.5, 18, 8), WHITE],
  ],
  here: [
    ["M24 44C14 33 9 27 9 19a15 15 0 0 1 30 0c0 8-5 14-15 25z", CORAL],
    [oval(24, 19, 6), WHITE],
  ],
  device: [...tablet, ["M16 18q8-8 16 0m-12 5q4-4 8 0"], dot(24, 28, 2)],
  offline: [
    ["M13 36a9 9 0 0 1-1-18 12 12 0 0 1 23 0 9 9 0 0 1 0 18z", ICE_SHADE],
    ["M9 42 39 7", undefined, 4],
  ],
  bot: [
    ["M24 14V8M3 25v7m42-7v7"],
    [oval(24, 6, 3), CORAL],
    [box(7, 14, 34, 28, 8), ICE_SHADE],
    dot(17, 26, 3),
    dot(31, 26, 3),
    ["M19 33q5 4 10 0"],
  ],
  watch: [["M3 24q21-26 42 0-21 26-42 0z", WHITE], [oval(24, 24, 8), SKY], dot(24, 24, 3.5)],
  pencil: [["m6 42 3-13L33 5l10 10-24 24z", SUN], ["m27 11 10 10M9 29l10 10"]],
  download: [tray, ["M19 5h10v14h8L24 33 11 19h8z", MEADOW]],
  open: [
    ["M5 39V9h13l4 5h17v25z", WOOD],
    ["m5 39 6-18h34l-6 18z", SUN],
  ],
  copy: [
    [box(7, 5, 24, 28, 5), SKY],
    [box(17, 15, 24, 28, 5), WHITE],
  ],
  bin: [["M11 14h26l-3 29H14z", ICE_SHADE], ["M7 14h34M18 13V6h12v7m-10 9 1 14m7-14-1 14"]],
  settings: [
    ["M6 12h36M6 24h36M6 36h36"],
    [oval(16, 12, 5), CORAL],
    [oval(32, 24, 5), SUN],
    [oval(20, 36, 5), MEADOW],
  ],
  language: [
    [oval(24, 24, 19), SKY],
    [`${oval(24, 24, 8, 19)}M7 17h34M7 31h34`, undefined, 2.5],
  ],
  learn: [["M12 23v11q12 9 24 0V23z", SKY], ["M24 8 3 19l21 10 21-10z", SUN], ["M43 20v13"]],
  point: [
    [
      "M15 26V6a4 4 0 0 1 8 0v12q6-3 7 2 5-2 6 3 6-1 6 5v5q0 13-14 13-9 0-13-6L6 28q4-6 9 2z",
      WHITE,
    ],
    ["M23 18v7m7-5v6m6-3v5", undefined, 2],
  ],
  sun: [
    ["M24 3v4m0 34v4M3 24h4m34 0h4M9 9l3 3m24 24 3 3M9 39l3-3m24-24 3-3"],
    [oval(24, 24, 12.5), SUN],
  ],
  sunset: [
    ["M24 8v4M7 15l3 3m31-3-3 3"],
    ["M10 32a14 14 0 0 1 28 0z", CORAL],
    ["M3 32h42M13 39h22"],
  ],
  moon: [["M22 5a19 19 0 1 0 21 24A15 15 0 0 1 22 5z", SUN]],
  heart: [["M24 42C10 32 4 25 4 17 4 6 19 3 24 14c5-11 20-8 20 3 0 8-6 15-20 25z", CORAL]],
  share: [["M35 11 13 24l22 13"], [oval(12, 24, 7), SUN], [oval(36, 11, 7) + oval(36, 37, 7), SKY]],
  dice: [[box(7, 7, 34, 34, 8), WHITE], dot(16, 16, 3), dot(24, 24, 3), dot(32, 32, 3)],
  trail: [
    ["M10 39c34 4 34-12 14-13S6 12 30 13", undefined, 4],
    [oval(9, 38, 6) + oval(24, 26, 5), SKY],
    ["m35 2 3.5 7 7.5 1-5.5 5.5 1.5 7.5-7-4-7 4 1.5-7.5L24 10l7.5-1z", SUN],
  ],
  star: [["m24 4 6 13 14 2-10 10 2 14-12-7-12 7 2-14L4 19l14-2z", SUN]],
  crown: [
    ["M8 38 4 13l11 9 9-14 9 14 11-9-4 25z", SUN],
    [oval(24, 29, 3), CORAL, 2],
  ],
  warning: [["M20 8q4-6 8 0l16 28q2 6-4 6H8q-6 0-4-6z", SUN], ["M24 17v11"], dot(24, 35, 2.2)],
  info: [[oval(24, 24, 19), SKY], ["M24 22v12", undefined, 4], dot(24, 14.5, 2.6)],
  erase: [["M16 10h24q4 0 4 4v20q0 4-4 4H16L4 24z", WHITE], ["m22 18 12 12m0-12L22 30"]],
  qr: [
    [box(6, 6, 15, 15, 3) + box(27, 6, 15, 15, 3) + box(6, 27, 15, 15, 3), WHITE],
    ["M11 11h5v5h-5zm21 0h5v5h-5zM11 32h5v5h-5zm15-6h7v7h-7zm10 0h7v7h-7zm-5 9h8v8h-8z", INK, 0],
  ],
  keypad: [
    [box(6, 6, 15, 15, 4), CORAL],
    [box(27, 6, 15, 15, 4), SUN],
    [box(6, 27, 15, 15, 4), MEADOW],
    [box(27, 27, 15, 15, 4), SKY],
  ],
} satisfies Record<string, Shape[]>;
