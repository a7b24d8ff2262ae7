/** Telling the table what it waits for, and reminding a player who has drifted off. */
import { effect, untracked } from "@preact/signals";
import type { Line } from "../game";
import { settings } from "../settings";
import { caption, narrate, textOf } from "../voice/narrator";
import { say, silence } from "../voice/speech";
import { presenceOf } from "./presence";
import type { Sitting } from "./sitting";
import { yourTurn } from "./sounds";

/** The idle time before each nudge. After the last the table keeps still. */
const NUDGES_MS = [12_000, 25_000];

function promptOf(sitting: Sitting): Line | null {
  const scene = sitting.stage.scene.value;
  const room = sitting.live.room.value;
  const { turn, awaits, lesson } = scene;
  if (turn === null) return null;
  const variables = { name: scene.players[turn]?.name ?? "" };
  if (!sitting.ownTurn.value) {
    const presence = presenceOf(room)[turn];
    const absent = presence === "away" || presence === "invited";
    return { id: absent ? `table-waiting-${presence}` : "table-others-turn", variables };
  }
  if (!sitting.ready.value) return null;
  if (lesson) return sitting.stage.lineOf("lesson", lesson);
  return awaits === "roll" ? { id: "table-tap-dice", variables } : sitting.stage.game.prompt(scene);
}

/** Keep the caption on what is awaited, until the returned function is called. */
export function keepPrompting(sitting: Sitting): () => void {
  let said = "";
  let greeted: number | null = null;

  function prompt(line: Line): void {
    const { turn } = sitting.stage.scene.peek();
    if (turn !== greeted && sitting.ownTurn.peek()) yourTurn();
    const text = `${turn} ${textOf(line)}`;
    if (text === said) caption.value = line;
    else narrate(line);
    said = text;
    greeted = turn;
  }

  const stopPrompting = effect(() => {
    const line = sitting.settled.value ? promptOf(sitting) : null;
    if (!line) return;
    const told = sitting.stage.told.value;
    // A hint's reason stays in the caption for as long as it glows.
    const hinted = sitting.hint.value !== null;
    let current = true;
    told.then(silence).then(() => current && !hinted && prompt(line));
    return () => {
      current = false;
    };
  });
  // Apart from the prompts, so that a device that comes or goes does not start the nudges anew.
  const stopNudging = effect(() => (sitting.ready.value ? untracked(nudge) : undefined));
  return () => {
    stopPrompting();
    stopNudging();
  };
}

/** Repeat the caption aloud when nobody has touched anything for a while. */
function nudge(): () => void {
  let timer: number | undefined;
  const schedule = (round: number) => {
    clearTimeout(timer);
    if (round >= NUDGES_MS.length) return;
    timer = window.setTimeout(() => {
      const line = caption.peek();
      if (line && settings.nudges.peek() && !document.querySelector("dialog[open]")) {
        caption.value = { ...line, nudge: round + 1 };
        say(textOf(line));
      }
      schedule(round + 1);
    }, NUDGES_MS[round]);
  };
  const restart = () => schedule(0);
  const touches = ["pointerdown", "keydown"];
  for (const touch of touches) addEventListener(touch, restart, true);
  restart();
  return () => {
    clearTimeout(timer);
    for (const touch of touches) removeEventListener(touch, restart, true);
  };
}
