import { useState } from "preact/hooks";
import { t } from "../../base/messages";
import { go } from "../../base/routes";
import {
  ApiError,
  type Catalogue,
  checkRules,
  checkRulesFile,
  type GameEntry,
} from "../../client/api";
import { useAttempt } from "../../client/attempt";
import type { Cover, Rules } from "../../kit/game";
import { Button } from "../../kit/ui/Button";
import { Problem } from "../../kit/ui/Problem";
import { rulesOnOffer } from "../setup/choice";
import { houseRules } from "../setup/remembered";
import { Confirm, type Question } from "./Confirm";
import * as draft from "./draft";
import { faultText, fileProblem } from "./faults";
import { download, OpenFile } from "./files";
import { Note } from "./Note";
import { RuleRows, StartFrom } from "./RuleRows";
import { ShareRules } from "./ShareRules";
import { ruleProblem, useVerdict } from "./verdict";

/** The table reads a blank file as the classic rules, which is not what its opener hopes for. */
async function readFile(file: File, game: GameEntry): Promise<Rules> {
  const { rules } = await checkRulesFile(file, game.name);
  if (/[a-z]/i.test(await file.text())) return rules;
  throw new ApiError("unreadable", "", { fault: "empty" });
}

interface Props {
  cover: Cover;
  game: GameEntry;
  catalogue: Catalogue;
}

/** Every house rule of a game. The table judges them as they change; the page knows none. */
export function HouseRules({ cover, game, catalogue }: Props) {
  const rules = draft.draftRules(game);
  const verdict = useVerdict(game.name, rules, catalogue);
  const { attempt, problem, clearProblem } = useAttempt();
  const [question, ask] = useState<Question>();
  const [shared, share] = useState<Rules>();

  function edit(changes: Rules) {
    clearProblem();
    draft.editDraft(game, changes);
  }

  function restart(others: Rules, from?: string) {
    clearProblem();
    const onYes = () => draft.restartDraft(game, others, from);
    if (draft.hasChanges(game)) ask({ id: "parent-discard-sure", icon: "bin", onYes });
    else onYes();
  }

  function use(checked: Rules) {
    const onYes = () => {
      draft.keepDraft(game, checked);
      go("setup", game.name);
    };
    if (draft.replacesOthers(game)) ask({ id: "parent-replace-sure", icon: "play", onYes });
    else onYes();
  }

  const onceChecked = (act: (checked: { rules: Rules; file: string }) => void) => () =>
    attempt(
      async () => act(await checkRules({ game: game.name, rules })),
      (error) => ruleProblem(game, error),
    );
  const open = (file: File) =>
    attempt(
      async () => restart(await readFile(file, game)),
      (error) => fileProblem(file, error, game.name),
    );
  const forget = () =>
    ask({ id: "parent-forget-sure", icon: "bin", onYes: () => draft.forgetHouseRules(game) });

  return (
    <>
      <div class="buttons">
        <Button
          icon="qr"
          label={t("parent-share-rules")}
          captioned
          onClick={onceChecked((checked) => share(checked.rules))}
        />
        <OpenFile label={t("parent-open-rules")} onOpen={open} />
        <Button
          icon="download"
          label={t("parent-save-rules")}
          captioned
          onClick={onceChecked(({ file }) => download(`splashbox-${game.name}.toml`, file))}
        />
        {houseRules.of(game.name) && (
          <Button icon="bin" label={t("parent-forget-rules")} captioned onClick={forget} />
        )}
      </div>
      <StartFrom
        game={game}
        rules={rules}
        onChoose={(way) => restart(rulesOnOffer(game)[way] ?? {}, way)}
      />
      <RuleRows
        cover={cover}
        game={game}
        rules={rules}
        seats={catalogue.most_players}
        error={verdict.error}
        onChange={edit}
      />
      <footer>
        <Problem>
          {problem || (verdict.error !== undefined && ruleProblem(game, verdict.error))}
        </Problem>
        <div role="status">
          {verdict.limit && (
            <Note>
              {t("parent-few-players", { players: verdict.limit.players })}{" "}
              {faultText(verdict.limit.error, game.name)}
            </Note>
          )}
          {verdict.warnings.map((code) => (
            <Note key={code}>{t(`${game.name}-warning-${code}`)}</Note>
          ))}
        </div>
        <Button
          icon="play"
          tone="meadow"
          label={t("parent-use-rules")}
          captioned
          onClick={onceChecked((checked) => use(checked.rules))}
        />
      </footer>
      {question && <Confirm {...question} onClose={() => ask(undefined)} />}
      {shared && <ShareRules game={game} rules={shared} onClose={() => share(undefined)} />}
    </>
  );
}
