/** The board's mode, and what the tools, the dice and the end button do to it. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useGuide } from "../../../kit/game";
import { changeScreen } from "../../../kit/hands/hands";
import { type IceBoardProps, isPlaced } from "../types";
import { cannotUse, guidedPrompt } from "../words/prompts";
import { bestTool, type Choice, choiceOf, isOffered, MODE_OF, type Mode, modeOf } from "./modes";
import { pointedAt } from "./pointer";

export function useControls(props: IceBoardProps) {
  const { scene, active, hint, refuse } = props;
  const [chosen, setChosen] = useState<Choice | null>(null);

  // A hint opens the mode of its move once, and the player may then leave that mode.
  const followed = useRef(hint);
  const hinted = hint && hint !== followed.current && isPlaced(hint) && MODE_OF[hint.do];
  const choice = hinted ? choiceOf(scene, hinted, false) : chosen;
  if (hinted) setChosen(choice);
  followed.current = hint;

  // The controls stay while this player's move is animated, and are not shown in another's turn.
  const turn = `${scene.round} ${scene.turn}`;
  const ownTurn = useRef("");
  if (active) ownTurn.current = turn;
  const playing =
    ownTurn.current === turn && (scene.awaits === "player" || scene.awaits === "catch");

  const mode = modeOf(scene, choice);
  const pointed = active ? pointedAt(props, mode) : null;

  // A mode that opens by itself after a move must not get a tap that was meant for the one before.
  const offered = useRef({ mode, choice });
  useLayoutEffect(() => {
    if (!active) return;
    if (mode !== offered.current.mode && choice === offered.current.choice) changeScreen();
    offered.current = { mode, choice };
  });

  function choose(wanted: Mode | undefined) {
    if (wanted && isOffered(scene, wanted)) setChosen(choiceOf(scene, wanted));
    else refuse(cannotUse(scene, wanted));
  }

  function onDie(die: string) {
    if (die === "blue") choose("weather");
    else if (mode === "weather") choose(bestTool(scene));
  }

  function onEnd() {
    if (mode === "weather") refuse("weather-first");
    else choose("weather");
  }

  const weatherDue = isOffered(scene, "weather");
  useGuide(props, {
    prompt: guidedPrompt(props, mode, pointed),
    pointAt: pointed?.at === "end" ? "end" : pointed?.at === "die" ? pointed : undefined,
    ...(weatherDue && { die: mode === "weather" ? "blue" : "white", onDie, onEnd }),
  });
  return { mode, playing, pointed, choose };
}
