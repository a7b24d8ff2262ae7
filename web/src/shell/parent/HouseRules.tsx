import { useState } from "preact/hooks";
import { checkRules, checkRulesFile, type GameEntry } from "../api";
import { Icon } from "../art/Icon";
import type { Cover, Rules } from "../game";
import { t } from "../languages/messages";
import { useLoaded } from "../lazy";
import { go } from "../routes";
import { chooseWay, chosenRules, rulesOnOffer } from "../setup/choice";
import { HOUSE_RULES, houseRules } from "../setup/plan";
import { wayMessage } from "../setup/Ways";
import { useAttempt } from "../ui/attempt";
import { Button } from "../ui/Button";
import { Problem } from "../ui/Problem";
import { download, fileProblem, OpenFile } from "./files";
import { Row } from "./Row";
import { RuleField } from "./RuleField";
import { blamedRule, ruleProblem, useVerdict } from "./verdict";

/** Every house rule of a game. The server judges them as they change; the page knows none. */
export function HouseRules({ cover, game }: { cover: Cover; game: GameEntry }) {
  const own = houseRules.of(game.name);
  const [draft, setDraft] = useState<Rules>({
    ...game.presets.classic,
    ...(own ?? chosenRules(game)),
  });
  const { value: editors } = useLoaded(async () => (await cover.editors?.().catch(() => {})) ?? {});
  const { attempt, problem, forgive } = useAttempt();
  const verdict = useVerdict(game.name, draft);
  const ways = Object.entries(rulesOnOffer(game));
  const sameAs = ways.find(([, rules]) => JSON.stringify(rules) === JSON.stringify(draft))?.[0];

  function change(rules: Rules | undefined) {
    forgive();
    setDraft((earlier) => ({ ...earlier, ...rules }));
  }

  const checked = () => checkRules({ game: game.name, rules: draft });
  const explain = (error: unknown) => ruleProblem(game, draft, error);
  const use = () =>
    attempt(async () => {
      houseRules.set(game.name, (await checked()).rules);
      chooseWay(game, HOUSE_RULES);
      go("setup", game.name);
    }, explain);
  const save = () =>
    attempt(async () => download(`splashbox-${game.name}.toml`, (await checked()).file), explain);
  const open = (file: File) =>
    attempt(
      async () => change((await checkRulesFile(file, game.name)).rules),
      (error) => fileProblem(file, error),
    );

  if (!editors) return null;
  return (
    <>
      <div class="buttons">
        <OpenFile label={t("parent-open-rules")} onOpen={open} />
        <Button icon="download" label={t("parent-save-rules")} captioned onClick={save} />
        {own && (
          <Button
            icon="bin"
            label={t("parent-forget-rules")}
            captioned
            onClick={() => houseRules.set(game.name, undefined)}
          />
        )}
      </div>
      <Row id="parent-start-from">
        <select
          class="field"
          aria-label={t("parent-start-from")}
          value={sameAs ?? ""}
          onChange={(event) => change(rulesOnOffer(game)[event.currentTarget.value])}
        >
          {!sameAs && <option value="">{t("parent-changed")}</option>}
          {ways.map(([way]) => (
            <option key={way} value={way}>
              {t(wayMessage(game, way))}
            </option>
          ))}
        </select>
      </Row>
      {game.rules.map((rule) => (
        <Row key={rule.key} id={`${game.name}-rule-${rule.key}`}>
          <RuleField
            id={`${game.name}-rule-${rule.key}`}
            rule={rule}
            value={draft[rule.key]}
            invalid={blamedRule(game, verdict.error) === rule}
            Editor={editors[rule.key]}
            onChange={(value) => change({ [rule.key]: value })}
          />
        </Row>
      ))}
      <footer>
        <Problem>
          {problem ||
            (verdict.error !== undefined && ruleProblem(game, verdict.rules, verdict.error))}
        </Problem>
        <div role="status">
          {verdict.warnings.map((code) => (
            <p key={code} class="problem warning">
              <Icon name="info" />
              {t(`${game.name}-warning-${code}`)}
            </p>
          ))}
        </div>
        <Button icon="play" tone="meadow" label={t("parent-use-rules")} captioned onClick={use} />
      </footer>
    </>
  );
}
