/** A picture for each preset. */

import type { ComponentType } from "preact";
import { Face, inked, oval, Shapes, SKY, WHITE } from "../../../kit";
import type { Ice } from "../types";
import { Fisher } from "./Fisher";
import { Rod } from "./Rod";
import { Picture, Square, Thing } from "./Thing";
import { DEEP } from "./things";

export const PRESET_PICTURES: Record<Ice["preset"], ComponentType> = {
  classic: () => (
    <Square>
      <Thing name="drop" x={-26} y={-29} size={40} />
      <Thing name="crystal" x={26} y={-29} size={42} />
      <Thing name="big" y={18} size={76} />
    </Square>
  ),
  beginner: () => <Picture name="small" />,
  little: () => (
    <Square>
      <g {...inked()}>
        <Shapes
          of={[
            ["M-42 22v10l16 13 48 1 20-14V20z", SKY],
            ["M-42 22-26 4l44-2 24 18-20 14-48-1z", WHITE],
          ]}
        />
      </g>
      <g transform="translate(-10 24)scale(.72)">
        <Fisher player={{ picture: "penguin", colour: "yellow" }} seat={0} />
      </g>
      <Thing name="small" x={29} y={-8} size={36} turn={-70} />
    </Square>
  ),
  quick: () => (
    <Square>
      <Thing name="hourglass" x={-14} size={92} />
      <Thing name="small" x={22} y={22} size={56} turn={-20} />
    </Square>
  ),
  together: () => (
    <Square>
      <Face picture="fox" x={-50} y={-48} size={54} />
      <Face picture="penguin" x={-4} y={-48} size={54} />
      <Thing name="tub" y={20} size={64} />
      <Thing name="small" y={5} size={42} turn={-25} />
    </Square>
  ),
  "short-rod": () => (
    <Square>
      <g {...inked()}>
        <Shapes of={[[oval(26, 33, 20, 10), DEEP]]} />
      </g>
      <g transform="translate(-22 42)scale(.8)">
        <Fisher player={{ picture: "penguin", colour: "red" }} seat={0} />
      </g>
      <Rod hand={{ x: 0, y: 20 }} tip={{ x: 28, y: -8 }} end={{ x: 28, y: 28 }} bend={8} />
      <Thing name="bobber" x={28} y={29} size={26} />
    </Square>
  ),
};
