import { t } from "../../base/messages";
import type { GameEntry } from "../../client/api";
import { useLoaded } from "../../client/lazy";
import type { Cover, Rules } from "../../kit/game";
import { rulesOnOffer, wayMessage, wayWith } from "../setup/choice";
import { Row } from "./Row";
import { RuleField } from "./RuleField";
import { blamedRule } from "./verdict";

interface Props {
  game: GameEntry;
  rules: Rules;
}

/** Names the way that has the form's rules, and takes another's. */
export function StartFrom({ game, rules, onChoose }: Props & { onChoose(way: string): void }) {
  const sameAs = wayWith(game, rules);
  return (
    <Row id="parent-start-from">
      <select
        class="field"
        aria-label={t("parent-start-from")}
        value={sameAs ?? ""}
        onChange={(event) => onChoose(event.currentTarget.value)}
      >
        {!sameAs && <option value="">{t("parent-changed")}</option>}
        {Object.keys(rulesOnOffer(game)).map((way) => (
          <option key={way} value={way}>
            {t(wayMessage(game, way))}
          </option>
        ))}
      </select>
    </Row>
  );
}

interface RowsProps extends Props {
  cover: Cover;
  /** The most seats that a game can have. */
  seats: number;
  /** The table's refusal of these rules, if any. */
  error: unknown;
  onChange(changes: Rules): void;
}

/** A row for each rule. If the game's own editors do not download, plain fields stand in. */
export function RuleRows({ cover, game, rules, seats, error, onChange }: RowsProps) {
  const { value: editors } = useLoaded(async () => (await cover.editors?.().catch(() => {})) ?? {});
  if (!editors) return null;
  return (
    <>
      {game.rules.map((rule) => (
        <Row key={rule.key} id={`${game.name}-rule-${rule.key}`}>
          <RuleField
            id={`${game.name}-rule-${rule.key}`}
            rule={rule}
            value={rules[rule.key]}
            invalid={blamedRule(game, error) === rule}
            seats={seats}
            Editor={editors[rule.key]}
            onChange={(value) => onChange({ [rule.key]: value })}
          />
        </Row>
      ))}
    </>
  );
}
