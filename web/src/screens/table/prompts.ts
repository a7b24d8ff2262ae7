/** Telling the players what the table waits for. */
import { computed, effect, untracked } from "@preact/signals";
import { sleep } from "../../base/sleep";
import { type Line, nameOf } from "../../kit/game";
import { caption, narrate, textOf } from "../../kit/voice/narrator";
import { silence } from "../../kit/voice/speech";
import type { Controller } from "./controller";
import { codeLine, iconLine } from "./lines";
import { presenceOf } from "./presence";
import { remindWhenIdle } from "./reminders";
import { yourTurn } from "./sounds";

/** How long a refusal stays in the caption, at least, before the same prompt returns. */
const REFUSAL_MS = 2500;
/** How often the chance to undo is said aloud. After that the caption and the button show it. */
const SPOKEN_UNDO_OFFERS = 2;

function promptOf(controller: Controller): Line | null {
  const { stage, live } = controller;
  const scene = stage.scene.value;
  const { turn, awaits, lesson } = scene;
  if (turn === null || !controller.settled.value) return null;
  const variables = { name: nameOf(scene, turn) };
  if (controller.lastChanceToUndo.value) return iconLine("table-may-undo", "undo", variables);
  if (!controller.ownTurn.value) {
    const presence = presenceOf(live.room.value)[turn];
    const absent = presence === "away" || presence === "invited";
    return { id: absent ? `table-waiting-${presence}` : "table-others-turn", variables };
  }
  if (!controller.ready.value) return null;
  const advice = controller.guide.value.prompt ?? controller.hint.value?.reason;
  if (advice) return advice;
  if (lesson) return codeLine(stage, "lesson", lesson);
  return awaits === "roll" ? { id: "table-tap-dice", variables } : stage.game.prompt(scene);
}

/** Keep the caption on what is awaited, until the returned function is called. */
export function keepPrompting(controller: Controller): () => void {
  const { stage } = controller;
  const prompt = computed(() => promptOf(controller));
  /** A board gives its guide anew at every render, so only other words count as another prompt. */
  const words = computed(() => prompt.value && textOf(prompt.value));
  let said: { text: string; turn: number | null } | undefined;
  let undoOffers = 0;

  async function give(text: string, told: Promise<unknown>, current: () => boolean) {
    const { turn } = stage.scene.peek();
    const shown = caption.peek();
    const inCaption = shown !== null && textOf(shown) === text;
    const again = text === said?.text && turn === said.turn;
    await Promise.all([told, again && !inCaption && sleep(REFUSAL_MS)]);
    // An earlier prompt is out of date and may be cut short. Anything else is heard to its end.
    await silence(said?.text);
    const line = prompt.peek();
    if (!current() || !line) return;
    if (turn !== said?.turn && controller.ownTurn.peek()) yourTurn();
    const known = line.id === "table-may-undo" && !again && ++undoOffers > SPOKEN_UNDO_OFFERS;
    if (again || known || line === controller.hint.peek()?.reason) caption.value = line;
    else narrate(line);
    said = { text, turn };
  }

  const stopPrompting = effect(() => {
    const [text, told] = [words.value, stage.told.value];
    stage.scene.value; // The same words may come with another picture, or for another player.
    let current = true;
    if (text) untracked(() => give(text, told, () => current));
    return () => {
      current = false;
    };
  });
  // An effect of its own, so that a device that comes or goes does not restart the reminders.
  const stopReminding = effect(() =>
    controller.ready.value ? untracked(() => remindWhenIdle(() => prompt.peek())) : undefined,
  );
  return () => {
    stopPrompting();
    stopReminding();
  };
}
