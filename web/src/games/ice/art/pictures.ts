/** Which thing stands for each verb, tool and weather. */

import type { Tool } from "../input/modes";
import type { IcePosition, Verb } from "../types";
import type { ThingName } from "./things";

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
