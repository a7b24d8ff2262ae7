/** The lines that every game's table tells, with their pictures. */
import { listOf, type Variables } from "../../base/messages";
import { Face } from "../art/Avatar";
import { Icon, type IconName } from "../art/Icon";
import {
  type CodeKind,
  type Game,
  type Line,
  nameOf,
  type Player,
  type Scene,
  type Step,
} from "../game";

type NamedGame = Game & { name: string };

export const isTogether = ({ rules }: Scene) => rules.together === true;
export const isLastRound = ({ round, last_round, over }: Scene) => !over && round === last_round;
export const isForGame = ({ event }: Step) => event.do !== "last-round";

export function iconLine(id: string, icon: IconName, variables?: Variables): Line {
  return { id, variables, picture: <Icon name={icon} /> };
}

/** A line that has a player's name in it, and that player's face. */
export function playerLine(id: string, scene: Scene, seat = scene.turn ?? 0): Line {
  return { id, seat, variables: { name: nameOf(scene, seat) } };
}

export const lastRoundLine = () => iconLine("table-last-round", "sunset");

/** The game's message and picture for one of its codes. */
export function codeLine(
  game: NamedGame,
  scene: Scene,
  kind: CodeKind,
  code: string,
  variables: Variables = {},
): Line {
  const picture = game.pictures[kind][code]?.(scene, variables);
  return { id: `${game.name}-${kind}-${code}`, variables, picture };
}

/** What is told of a step. The teacher's lessons come here, and the learner's own as prompts. */
export function stepLine(game: NamedGame, step: Step): ReturnType<Game["tell"]> {
  const { own, seat, before, after } = step;
  const lesson = !own && after.turn === seat && after.lesson !== before.lesson && after.lesson;
  const line = lesson ? codeLine(game, after, "lesson", lesson) : game.tell(step);
  return line && { seat, ...line };
}

/** That the easy robot has moved in place of somebody's own bot. */
export function standInLine({ name, stand_ins: count = 0 }: Player): Line {
  return { id: "table-stand-in", variables: { name, count }, picture: <Face picture="easy" /> };
}

/** What ended a game, why it came out as it did, and whose moves were not all their own. */
export function reasons(game: NamedGame, scene: Scene): Line[] {
  const ending = codeLine(game, scene, "ending", scene.ending ?? "", game.endingDetails?.(scene));
  const helped = scene.players.filter((player) => player.stand_ins);
  return [ending, game.reason(scene), ...helped.map(standInLine)];
}

/** Who won, and a cheer for the others. The message's `title` is the first half alone. */
export function verdict(scene: Scene): Line {
  const { players, winners } = scene;
  if (isTogether(scene)) {
    return winners.length
      ? iconLine("winner-together", "crown")
      : iconLine("winner-nobody", "moon");
  }
  const names = (won: boolean) =>
    listOf(players.filter(({ seat }) => winners.includes(seat) === won).map(({ name }) => name));
  const variables = { winners: names(true), count: winners.length, others: names(false) };
  const shared = winners.length === players.length;
  return { id: shared ? "winner-everyone" : "winner-verdict", variables, seat: winners[0] };
}
