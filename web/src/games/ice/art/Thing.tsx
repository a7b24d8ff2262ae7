import type { ComponentChildren } from "preact";
import { inked, Shapes } from "../../../kit";
import type { IcePosition, Tool, Verb } from "../types";
import { THINGS, type ThingName } from "./things";

interface Props {
  name: ThingName;
  x?: number;
  y?: number;
  /** Its side, where 100 is the size it was drawn at. */
  size?: number;
  /** Degrees clockwise. */
  turn?: number;
  flipped?: boolean;
}

/** One of the game's things, inside an SVG. */
export function Thing({ name, x = 0, y = 0, size = 100, turn = 0, flipped }: Props) {
  const scale = size / 100;
  return (
    <g
      transform={`translate(${x} ${y})rotate(${turn})scale(${flipped ? -scale : scale} ${scale})`}
      {...inked(size < 70 ? 5 : 3.6)}
    >
      <Shapes of={THINGS[name]} />
    </g>
  );
}

/** A square picture that fills its box, with 0, 0 in the middle. */
export function Square({ children }: { children: ComponentChildren }) {
  return (
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      {children}
    </svg>
  );
}

export function Picture({ name }: { name: ThingName }) {
  return (
    <Square>
      <Thing name={name} />
    </Square>
  );
}

export function CrossedOut({ name }: { name: ThingName }) {
  return (
    <Square>
      <Thing name={name} size={84} />
      <Thing name="no" x={27} y={27} size={46} />
    </Square>
  );
}

/** Which thing stands for each verb, tool and weather. */
export const VERB_PICTURES: Record<Verb, ThingName> = {
  start: "start",
  step: "move",
  hack: "hack",
  fish: "fish",
  thaw: "drop",
  refreeze: "refreeze",
  freeze: "crystal",
  reopen: "reopen",
};

export const TOOL_PICTURES: Record<Tool, ThingName> = { step: "boots", hack: "hack", fish: "fish" };

export const WEATHER_PICTURES: Record<IcePosition["weather"], ThingName> = {
  calm: "calm",
  drop: "rain",
  crystal: "snow",
};
