/** What the player is told to do next, and why a tool or a tap did nothing. */

import { type Line, nameOf } from "../../../kit";
import { TOOL_PICTURES, VERB_PICTURES, WEATHER_PICTURES } from "../art/pictures";
import { eventsOf, isUseful, type Mode, modeOf } from "../input/modes";
import type { Advice, Pointed } from "../input/pointer";
import type { Miss } from "../input/taps";
import type { Ice, IceScene } from "../types";
import { crossedOut, pictured } from "./lines";

export function prompt(scene: IceScene, mode = modeOf(scene)): Line {
  const { action, pips, weather } = scene.position;
  if (mode === "start") {
    const name = nameOf(scene, scene.turn);
    return pictured("start", { id: "ice-prompt-start", variables: { name } });
  }
  if (mode === "weather") {
    const verbs = [...new Set(eventsOf(scene, mode).map((event) => event.do))];
    const choice = verbs.length > 1 ? weather : verbs[0];
    return pictured(WEATHER_PICTURES[weather], { id: `ice-prompt-${choice}` });
  }
  if (!isUseful(scene, mode)) {
    const done = !isUseful(scene, modeOf(scene));
    return pictured("bone", { id: done ? "ice-prompt-only-emptied" : "ice-prompt-emptied" });
  }
  if (action !== "any")
    return pictured(action, { id: `ice-prompt-${action}`, variables: { pips } });
  return pictured(TOOL_PICTURES[mode], { id: "ice-prompt-any", variables: { tool: mode } });
}

/** The modes in which each lesson's words are true. */
const LESSON_MODES: Record<Ice["lesson"], Mode[]> = {
  start: ["start"],
  roll: [],
  walk: ["step"],
  end: ["step"],
  hack: ["hack"],
  fish: ["fish"],
  crystal: [],
  goal: [],
  drop: ["weather"],
  any: ["hack"],
};

/** The line that agrees with the pointer. Undefined where that is the hint's or the lesson's. */
export function guidedPrompt(
  advice: Advice,
  mode: Mode,
  pointed: Pointed | null,
): Line | undefined {
  const { scene, hint, lesson } = advice;
  if (pointed?.at === "tool") {
    const { tool } = pointed;
    return pictured(TOOL_PICTURES[tool], { id: "ice-tap-tool", variables: { tool } });
  }
  if (pointed?.at === "die") {
    const { action, weather } = scene.position;
    return pictured(pointed.die === "blue" ? weather : action, { id: `ice-tap-${pointed.die}` });
  }
  const taught = lesson && LESSON_MODES[lesson].includes(mode) && isUseful(scene, mode);
  return hint || taught ? undefined : prompt(scene, mode);
}

/** Why a mode has no targets. Without a mode, why no tool has any. */
export function cannotUse({ position }: IceScene, mode: Mode | undefined): Ice["refusal"] | Line {
  if (mode === "weather" || mode === "start") return "no-weather";
  if (!position.pips) return "no-pips";
  const action = mode === "step" ? "move" : (mode ?? position.action);
  return crossedOut(action, { id: `ice-nothing-to-${action}` });
}

export function missed(miss: Miss, { position }: IceScene, mode: Mode): Ice["refusal"] | Line {
  if (miss !== "beside" && miss !== "own-figure") return miss;
  const picture = mode === "weather" ? position.weather : VERB_PICTURES[mode];
  return pictured(picture, { id: `ice-miss-${miss}` });
}
