import { useEffect } from "preact/hooks";
import { t } from "../../base/messages";
import { go } from "../../base/routes";
import type { Catalogue, GameEntry } from "../../client/api";
import type { Cover } from "../../kit/game";
import { Button } from "../../kit/ui/Button";
import { Page } from "../../kit/ui/Page";
import { tutorialPlayers } from "./afterTutorial";
import { chosenRules } from "./choice";
import { helpOf, helpRule, rulesWithHelp, withHelp } from "./help";
import { playable, type Seat } from "./lineUp";
import { RulesLink } from "./RulesLink";
import { players } from "./remembered";
import { useRulesProblem } from "./rulesProblem";
import { Seats } from "./Seats";
import { Suggestion } from "./Suggestion";
import { Ways } from "./Ways";
import { WhoStarts } from "./WhoStarts";
import "./setup.css";

interface Props {
  cover: Cover;
  game: GameEntry;
  catalogue: Catalogue;
  step: string | undefined;
}

type StepProps = Props & { seats: Seat[] };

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
  const problem = useRulesProblem(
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
export function Setup(props: Props) {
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
