/** Setting up a game: who plays, by which rules, and who starts. */

import { useEffect } from "preact/hooks";
import { laterMessages, t } from "../../base/messages";
import { go, redirect } from "../../base/routes";
import {
  type Catalogue,
  checkRules,
  createRoom,
  type GameEntry,
  suggestHelp,
} from "../../client/api";
import { useAttempt } from "../../client/attempt";
import { hasCode } from "../../client/errors";
import { useLoaded } from "../../client/lazy";
import { Avatar } from "../../kit/art/Avatar";
import { playerName } from "../../kit/art/looks";
import type { Cover, Rules } from "../../kit/game";
import { Button } from "../../kit/ui/Button";
import { Page } from "../../kit/ui/Page";
import { say } from "../../kit/voice/speech";
import { tutorialPlayers } from "../../parts/afterTutorial";
import { asPlayer, playable, players, type Seat, startingWith } from "../../parts/lineUp";
import { HelpCount, PlayerCard, Seats } from "../../parts/Seats";
import { chosenRules, switchesOn } from "../../parts/ways";
import { helpOf, helpRule, rulesWithHelp, withHelp } from "./help";
import { RulesLink } from "./RulesLink";
import { Ways } from "./Ways";
import "./setup.css";

/** Why these players cannot play by these rules, or "" while the table has not refused them. */
function useRulesRefusal(game: GameEntry, rules: Rules, players: number): string {
  const asked = { game: game.name, rules, players };
  async function check() {
    try {
      await checkRules(asked);
    } catch (error) {
      if (!hasCode(error, "unreadable")) return;
      const [{ refusalText }] = await Promise.all([
        import("../../parts/refusals"),
        laterMessages(),
      ]);
      return refusalText(error, game.name);
    }
  }
  return useLoaded(check, JSON.stringify(asked)).value ?? "";
}

interface SuggestionProps {
  cover: Cover;
  game: GameEntry;
  rules: Rules;
  seats: Seat[];
  onChange(seats: Seat[]): void;
}

/** Offers the help that the table suggests when one player has won three games in a row. */
function Suggestion({ cover, game, rules, seats, onChange }: SuggestionProps) {
  const players = seats.map(asPlayer);
  const { value } = useLoaded(
    () => suggestHelp(game.name, players, rules),
    JSON.stringify([players, rules]),
  );
  const counts = value?.counts;
  const differs = counts && String(counts) !== String(helpOf(game, rules, seats));
  const helped = seats.flatMap((player, seat) =>
    counts?.[seat] ? [{ player, seat, count: counts[seat] }] : [],
  );
  const text = differs ? t(helped.length ? "setup-suggest" : "setup-suggest-none") : "";
  useEffect(() => {
    if (text) say(`${t("setup-who")} ${text}`);
  }, [Boolean(text)]);
  if (!differs) return null;
  return (
    <section class="suggestion paper" aria-label={t("setup-help")}>
      <p>{text}</p>
      {helped.map(({ player, seat, count }) => (
        <span key={seat} class="suggested">
          <Avatar player={player} seat={seat} />
          <span class="unseen">{playerName(player, seat)}</span>
          <HelpCount Unit={cover.Help} count={count} />
        </span>
      ))}
      <Button
        icon="tick"
        tone="meadow"
        label={t("setup-take-suggestion")}
        onClick={() => onChange(withHelp(game, rules, seats, counts))}
      />
    </section>
  );
}

/** Asks who starts, in the game's own words. Tapping a player starts the game. */
export function WhoStarts({ cover, game, seats }: StepProps) {
  const { attempt, problem } = useAttempt();
  const rules = chosenRules(game);
  const refusal = useRulesRefusal(game, rulesWithHelp(game, rules, seats), seats.length);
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

interface SetupProps {
  cover: Cover;
  game: GameEntry;
  catalogue: Catalogue;
  step: string | undefined;
}

type StepProps = SetupProps & { seats: Seat[] };

const lineUp = () => (tutorialPlayers.value ? tutorialPlayers : players);

function Next({ to, disabled }: { to: string[]; disabled?: boolean }) {
  return (
    <div class="buttons">
      <Button
        icon="next"
        label={t("setup-next")}
        tone="meadow"
        big
        captioned
        disabled={disabled}
        onClick={() => go("setup", ...to)}
      />
    </div>
  );
}

function WhoPlays({ cover, game, catalogue, seats }: StepProps) {
  const rules = chosenRules(game);
  const change = (changed: Seat[]) => {
    lineUp().value = changed;
  };
  const rule = helpRule(game);
  const help = rule && {
    Unit: cover.Help,
    most: rule.high ?? 0,
    counts: helpOf(game, rules, seats),
    onChange: (counts: number[]) => change(withHelp(game, rules, seats, counts)),
  };
  return (
    <Page question={t("setup-who")}>
      <div class="page-middle">
        <Seats seats={seats} catalogue={catalogue} help={help} onChange={change} />
        <Suggestion cover={cover} game={game} rules={rules} seats={seats} onChange={change} />
      </div>
      <Next to={[game.name, "rules"]} />
    </Page>
  );
}

function WhichRules({ cover, game, seats }: StepProps) {
  const problem = useRulesRefusal(
    game,
    rulesWithHelp(game, chosenRules(game), seats),
    seats.length,
  );
  return (
    <Page question={t("setup-how")} back={["setup", game.name]} problem={problem}>
      <Ways cover={cover} game={game} />
      <Next to={[game.name, "start"]} disabled={Boolean(problem)} />
    </Page>
  );
}

/** Three questions, each with last time's answer ready: who plays, by which rules, who starts. */
export function Setup(props: SetupProps) {
  const { cover, game, catalogue, step } = props;
  useEffect(
    () => () => {
      tutorialPlayers.value = null;
    },
    [],
  );
  const Question = step === "start" ? WhoStarts : step === "rules" ? WhichRules : WhoPlays;
  return (
    <>
      <Question {...props} seats={playable(lineUp().value ?? [], catalogue)} />
      <RulesLink cover={cover} game={game} />
    </>
  );
}
