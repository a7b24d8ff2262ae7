/** What the player is told to do next, and what the tools, the dice and the end button do. */

import { type Guide, type Line, nameOf } from "../../../kit";
import { TOOL_PICTURES, VERB_PICTURES, WEATHER_PICTURES } from "../art/Thing";
import type { Ice, IceScene, IceTurn, Mode, Tool } from "../types";
import { crossedOut, pictured } from "../words/pictures";
import { aimOf, bestTool, eventsOf, isOffered, isUseful, modeOf } from "./modes";
import type { Miss, Offer } from "./targets";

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
    return pictured("bone", {
      id: isDone(scene) ? "ice-prompt-only-emptied" : "ice-prompt-emptied",
    });
  }
  if (action !== "any")
    return pictured(action, { id: `ice-prompt-${action}`, variables: { pips } });
  return pictured(TOOL_PICTURES[mode], { id: "ice-prompt-any", variables: { tool: mode } });
}

/** Whether nothing useful is left in this turn. */
const isDone = (scene: IceScene) => !isUseful(scene, modeOf(scene));

/** The mode in which a lesson's words are true. */
const LESSON_MODES: Partial<Record<Ice["lesson"], Mode>> = {
  start: "start",
  walk: "step",
  end: "step",
  hack: "hack",
  fish: "fish",
  drop: "weather",
  any: "hack",
};

/** Take up a tool, or tell why it has no targets. A choice made during a move is for the next. */
export function chooseTool(turn: IceTurn, tool: Tool | undefined) {
  const { scene, active, hint, aimAt, refuse } = turn;
  if (tool && hint && aimOf(hint)?.mode === tool) return; // She has it, and the hand stays.
  if (tool && (!active || isOffered(scene, tool))) return aimAt({ mode: tool, lasting: true });
  const { action, why_no_pips } = scene.position;
  const picture = tool ? VERB_PICTURES[tool] : action;
  refuse(why_no_pips ?? crossedOut(picture, { id: `ice-nothing-to-${picture}` }));
}

export function guide(turn: IceTurn): Guide {
  const { scene, aim, hint, lesson } = turn;
  const mode = modeOf(scene, aim);
  const taught = lesson && LESSON_MODES[lesson] === mode && isUseful(scene, mode);
  const ending = hint ? hint.do === "end" : lesson === "end" || isDone(scene);
  return {
    prompt: hint || taught ? undefined : prompt(scene, mode),
    pointAt: ending ? "end" : undefined,
    ...(isOffered(scene, "weather") && weatherControls(turn, mode)),
  };
}

/**
 * The blue die opens the weather. So does the end button, while the turn may not end yet. The white
 * die goes back.
 */
function weatherControls(turn: IceTurn, mode: Mode): Guide {
  const { scene, scanning, aimAt, refuse } = turn;
  const refusal = scene.position.why_no_end;
  const open = () => aimAt({ mode: "weather", lasting: true });
  if (mode !== "weather") {
    return {
      die: "white",
      onDie: (die) => die === "blue" && open(),
      onEnd: refusal ? open : undefined,
    };
  }
  const tool = bestTool(scene);
  // A finger is told why a control does nothing, but a scan leaves it out.
  return {
    die: "blue",
    onDie: tool || !scanning ? (die) => die === "white" && chooseTool(turn, tool) : undefined,
    onEnd: refusal && !scanning ? () => refuse(refusal) : undefined,
  };
}

/** What is told of a tap on the sea that made no move. */
export function missed(miss: Miss, { scene, mode }: Offer): Ice["refusal"] | Line {
  if (miss === "hole-too-far" && mode === "step" && scene.puzzle) {
    return pictured("move", { id: "ice-miss-one-step" });
  }
  if (miss !== "beside" && miss !== "own-figure") return miss;
  const picture = mode === "weather" ? scene.position.weather : VERB_PICTURES[mode];
  return pictured(picture, { id: `ice-miss-${miss}` });
}
