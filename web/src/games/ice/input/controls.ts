/** The board's mode, and what the tools, the dice and the end button do to it. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { changeScreen, type Guide } from "../../../kit";
import { type IceEvent, type IceScene, type IceTurn, isPlaced } from "../types";
import { cannotUse, guidedPrompt } from "../words/prompts";
import { bestTool, choiceOf, isOffered, MODE_OF, type Mode, modeOf } from "./modes";
import { pointedAt } from "./pointer";

/** A hint opens the mode of its move, for that move alone. */
export const aimOf = (event: IceEvent, scene: IceScene) =>
  isPlaced(event) ? choiceOf(scene, MODE_OF[event.do], false) : null;

function choose({ scene, aimAt, refuse }: IceTurn, wanted: Mode | undefined) {
  if (wanted && isOffered(scene, wanted)) aimAt(choiceOf(scene, wanted));
  else refuse(cannotUse(scene, wanted));
}

export function guide(turn: IceTurn): Guide {
  const { scene, aim, refuse } = turn;
  const mode = modeOf(scene, aim);
  const pointed = pointedAt(turn, mode);

  function onDie(die: string) {
    if (die === "blue") choose(turn, "weather");
    else if (mode === "weather") choose(turn, bestTool(scene));
  }

  function onEnd() {
    if (mode === "weather") refuse("weather-first");
    else choose(turn, "weather");
  }

  const weatherDue = isOffered(scene, "weather");
  return {
    prompt: guidedPrompt(turn, mode, pointed),
    pointAt: pointed?.at === "end" ? "end" : pointed?.at === "die" ? pointed : undefined,
    ...(weatherDue && { die: mode === "weather" ? "blue" : "white", onDie, onEnd }),
  };
}

export function useControls(turn: IceTurn) {
  const { scene, own, active, aim } = turn;
  const playing = own && (scene.awaits === "player" || scene.awaits === "catch");
  const mode = modeOf(scene, aim);
  const pointed = active ? pointedAt(turn, mode) : null;

  // A mode that opens by itself after a move must not get a tap that was meant for the one before.
  const offered = useRef({ mode, aim });
  useLayoutEffect(() => {
    if (!active) return;
    if (mode !== offered.current.mode && aim === offered.current.aim) changeScreen();
    offered.current = { mode, aim };
  });

  return { mode, playing, pointed, choose: (wanted: Mode) => choose(turn, wanted) };
}
