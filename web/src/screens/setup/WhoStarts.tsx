import { t } from "../../base/messages";
import { redirect } from "../../base/routes";
import { createRoom, type GameEntry } from "../../client/api";
import { useAttempt } from "../../client/attempt";
import type { Cover } from "../../kit/game";
import { Page } from "../../kit/ui/Page";
import { chosenRules } from "./choice";
import { helpOf, rulesWithHelp } from "./help";
import { asPlayer, type Seat, startingWith } from "./lineUp";
import { PlayerCard } from "./PlayerCard";
import { switchesOn } from "./remembered";
import { useRulesProblem } from "./rulesProblem";

/** The last question, asked as the game's rules ask it. The answer starts the game. */
export function WhoStarts({
  cover,
  game,
  seats,
}: {
  cover: Cover;
  game: GameEntry;
  seats: Seat[];
}) {
  const { attempt, problem } = useAttempt();
  const rules = chosenRules(game);
  const refusal = useRulesProblem(game, rulesWithHelp(game, rules, seats), seats.length);
  const help = helpOf(game, rules, seats);

  async function start(first: number) {
    const inTurn = startingWith(seats, first);
    const room = await createRoom({
      game: game.name,
      players: inTurn.map(asPlayer),
      rules: rulesWithHelp(game, rules, seats, first),
      switches: switchesOn.of(game.name),
    });
    redirect("room", room.id);
  }

  return (
    <Page
      question={t(`${game.name}-who-starts`)}
      back={["setup", game.name, "rules"]}
      problem={refusal || problem}
    >
      <div class="page-middle who-starts">
        <div class="who-starts-picture" aria-hidden="true">
          <cover.WhoStarts />
        </div>
        <ul class="line-up">
          {seats.map((seat, index) => (
            <li key={index}>
              <PlayerCard
                player={seat}
                seat={index}
                help={{ Unit: cover.Help, count: help[index] ?? 0 }}
                onClick={() => attempt(() => start(index))}
              />
            </li>
          ))}
        </ul>
      </div>
    </Page>
  );
}
