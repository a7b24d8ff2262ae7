/** What is told of a finished game. */

import { listOf } from "../../base/messages";
import type { Line, Scene } from "../../kit/game";
import { codeLine, iconLine } from "./lines";
import { isTogether } from "./scenes";
import type { Stage } from "./stage";

/** Who won, and a cheer for the others. The message's `title` is the first half alone. */
export function verdict(scene: Scene): Line {
  const { players, winners } = scene;
  if (isTogether(scene)) {
    return winners.length
      ? iconLine("winner-together", "crown")
      : iconLine("winner-nobody", "heart");
  }
  const names = (won: boolean) =>
    listOf(players.filter(({ seat }) => winners.includes(seat) === won).map(({ name }) => name));
  const variables = { winners: names(true), count: winners.length, others: names(false) };
  const shared = winners.length === players.length;
  return { id: shared ? "winner-everyone" : "winner-verdict", variables, seat: winners[0] };
}

/** What ended the game on the stage, and why it came out as it did. */
export function reasons(stage: Stage): Line[] {
  const { game } = stage;
  const scene = stage.scene.peek();
  const ending = codeLine(stage, "ending", scene.ending ?? "", game.endingDetails?.(scene));
  return [ending, game.reason(scene)];
}

/** Tell the reasons and then the verdict, for as long as that is wanted. */
export async function tellOutcome(stage: Stage, wanted: () => boolean): Promise<void> {
  for (const line of [...reasons(stage), verdict(stage.scene.peek())]) {
    if (!wanted()) return;
    stage.tell(line);
    await stage.pause(0);
  }
}
