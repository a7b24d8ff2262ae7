/** Saying the prompt: when it changes, and again to a player who has touched nothing for a while. */
import { useSignalEffect } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { settings } from "../../base/settings";
import { yourTurn } from "../../kit/sound/sounds";
import { narrate, textOf } from "../../kit/voice/narrator";
import { say, silence, withdraw } from "../../kit/voice/speech";
import type { Controller } from "./controller";

/** How often the chance to undo is said aloud. After that the caption and the button show it. */
const SPOKEN_UNDO_OFFERS = 2;
/** The idle time before each reminder. There are no more after the last. */
const IDLE_MS = [12_000, 25_000];
const ACTIVITY = ["pointerdown", "keydown"];

/** Say each new prompt once the news before it has been told. */
export function useSpokenPrompt(controller: Controller): void {
  const said = useRef({ text: "", turn: null as number | null, undoOffers: 0 });
  useSignalEffect(() => {
    const { stage, settled, prompt, hint, ownTurn, waits } = controller;
    const { turn, over, puzzle } = stage.scene.value;
    if (over || !settled.value || stage.news.value) return;
    if (puzzle && waits.value) return; // The caption shows the goal, which has been said.
    const line = prompt.value;
    const text = textOf(line);
    const offersUndo = line.id === "table-may-undo";
    let wanted = true;
    // The prompt before this one is out of date and may be cut short. Anything else is heard out.
    silence(said.current.text).then(() => {
      const before = said.current;
      const current = wanted && !stage.news.peek();
      if (!current || (text === before.text && turn === before.turn)) return;
      const undoOffers = before.undoOffers + Number(offersUndo);
      said.current = { text, turn, undoOffers };
      if (turn !== before.turn && ownTurn.peek()) yourTurn();
      const known = offersUndo ? undoOffers > SPOKEN_UNDO_OFFERS : line === hint.peek()?.reason;
      if (!known) narrate(line);
    });
    return () => {
      wanted = false;
      if (offersUndo && !controller.lastChanceToUndo.peek()) withdraw(text);
    };
  });
}

/** Repeat the prompt to an idle player. Gives how often that has been done. */
export function useReminders(controller: Controller): number {
  const [reminders, setReminders] = useState(0);
  const ready = controller.ready.value;
  useEffect(() => {
    if (!ready) return;
    let timer: number | undefined;
    const schedule = (given: number) => {
      clearTimeout(timer);
      if (given >= IDLE_MS.length) return;
      timer = window.setTimeout(() => {
        if (settings.nudges.peek() && !document.querySelector("dialog[open]")) {
          setReminders((count) => count + 1);
          say(textOf(controller.prompt.peek()));
        }
        schedule(given + 1);
      }, IDLE_MS[given]);
    };
    const restart = () => schedule(0);
    for (const type of ACTIVITY) addEventListener(type, restart, true);
    restart();
    return () => {
      clearTimeout(timer);
      for (const type of ACTIVITY) removeEventListener(type, restart, true);
    };
  }, [ready]);
  return reminders;
}
