/** From the table's shapes to what a game is handed. */
import type { Room, Shapes } from "../../client/api";
import { playerName } from "../../kit/art/looks";
import type { Scene, Step } from "../../kit/game";

/** What stays the same from one moment of a game to the next. */
export type Setting = Pick<Scene, "players" | "rules" | "switches">;

export const isTogether = ({ rules }: Setting) => rules.together === true;

export function settingOf(game: Room | Shapes["Replay"]): Setting {
  const players = game.players.map((player, seat) => ({
    ...player,
    seat,
    // A player without a name is called after their animal, in whichever language is on.
    get name() {
      return playerName(player, seat);
    },
  }));
  return { players, rules: game.rules, switches: "switches" in game ? game.switches : [] };
}

export function sceneOf(moment: Shapes["Moment"], setting: Setting): Scene {
  const { position, legal, turn, awaits, scores, over, winners, ending, lesson } = moment;
  const { round, last_round } = moment;
  const { players, rules, switches } = setting;
  const standing = { turn, awaits, scores, over, winners, ending, round, last_round };
  return { position, legal, lesson, ...standing, players, rules, switches };
}

/** Chain saved steps on to the scene before the first. `own` are the seats of this device. */
export function stepsOf(
  saved: readonly Shapes["Step"][],
  first: Scene,
  own: readonly number[],
): Step[] {
  let after = first;
  return saved.map((step) => {
    const { seat, event, shown, frames } = step;
    const before = after;
    after = sceneOf(step, first);
    return { seat, event, shown, frames, before, after, own: own.includes(seat) };
  });
}
