/** Editing, checking, saving and sharing house rules. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/messages";
import { go, href } from "../../base/routes";
import {
  ApiError,
  type Catalogue,
  checkRules,
  checkRulesFile,
  type GameEntry,
} from "../../client/api";
import { useAttempt } from "../../client/attempt";
import { hasCode } from "../../client/errors";
import type { Cover, Rules } from "../../kit/game";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { Problem } from "../../kit/ui/Problem";
import { Confirm, type Question } from "../../parts/Confirm";
import { fileRefusalText, refusalText } from "../../parts/refusals";
import { Share } from "../../parts/Share";
import { saveFile } from "../../parts/saveFile";
import { houseRules, queryFor, rulesOnOffer } from "../../parts/ways";
import * as draft from "./draft";
import { OpenFile } from "./files";
import { Note } from "./Row";
import { blamedRule, RuleRows, StartFrom } from "./RuleRows";

const TYPING_PAUSE_MS = 250;

interface Verdict {
  /** The codes of what is allowed, but probably not meant. */
  warnings: string[];
  /** The refusal, if not even the fewest players can play by these rules. */
  error?: unknown;
  /** The most players that the rules allow, if that is less than a full table, and why. */
  limit?: { players: number; error: unknown };
}

async function judge(game: string, rules: Rules, catalogue: Catalogue): Promise<Verdict> {
  const verdict: Verdict = { warnings: [] };
  for (let players = catalogue.fewest_players; players <= catalogue.most_players; players++) {
    try {
      const { warnings } = await checkRules({ game, rules, players });
      verdict.warnings = [...new Set([...verdict.warnings, ...Object.keys(warnings)])];
    } catch (error) {
      const tooMany = players > catalogue.fewest_players && hasCode(error, "unreadable");
      return { ...verdict, ...(tooMany ? { limit: { players: players - 1, error } } : { error }) };
    }
  }
  return verdict;
}

/** The last verdict stands until the next one comes, so that nothing flickers. */
function useVerdict(game: string, rules: Rules, catalogue: Catalogue): Verdict {
  const [verdict, setVerdict] = useState<Verdict>({ warnings: [] });
  useEffect(() => {
    let current = true;
    const timer = setTimeout(async () => {
      const next = await judge(game, rules, catalogue);
      if (current) setVerdict(next);
    }, TYPING_PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [game, JSON.stringify(rules)]);
  return verdict;
}

/** A refusal, by the rule's name in the form. Text in a number's field is answered with its range. */
function ruleRefusalText(game: GameEntry, error: unknown): string {
  const blamed = blamedRule(game, error);
  const fault = error instanceof ApiError && error.details.fault;
  if (!blamed || (fault !== "not-whole" && fault !== "not-number")) {
    return refusalText(error, game.name);
  }
  const rule = t(`${game.name}-rule-${blamed.key}`);
  return t("parent-rule-out-of-range", { rule, low: blamed.low ?? 0, high: blamed.high ?? 0 });
}

interface ShareRulesProps {
  game: GameEntry;
  rules: Rules;
  onClose(): void;
}

/** A link that opens set-up with these rules, as a QR code for a whole class to scan. */
function ShareRules({ game, rules, onClose }: ShareRulesProps) {
  const hash = `${href("setup", game.name)}?${queryFor(game, rules)}`;
  return (
    <Dialog title={t("parent-share-rules")} onClose={onClose} class="share-rules">
      <Share id="parent-rules-link" hash={hash}>
        {() => t("parent-share-help")}
      </Share>
    </Dialog>
  );
}

/** A blank file is refused here, since the table would read it as the classic rules. */
async function readFile(file: File, game: GameEntry): Promise<Rules> {
  const { rules } = await checkRulesFile(file, game.name);
  if (/[a-z]/i.test(await file.text())) return rules;
  throw new ApiError("unreadable", "", { fault: "empty" });
}

interface HouseRulesProps {
  cover: Cover;
  game: GameEntry;
  catalogue: Catalogue;
}

/** Every house rule of a game. The table judges them as they change; the page knows none. */
export function HouseRules({ cover, game, catalogue }: HouseRulesProps) {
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
      (error) => ruleRefusalText(game, error),
    );
  const open = (file: File) =>
    attempt(
      async () => restart(await readFile(file, game)),
      (error) => fileRefusalText(file, error, game.name),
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
          onClick={onceChecked(({ file }) => saveFile(`splashbox-${game.name}.toml`, file))}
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
          {problem || (verdict.error !== undefined && ruleRefusalText(game, verdict.error))}
        </Problem>
        <div role="status">
          {verdict.limit && (
            <Note>
              {t("parent-few-players", { players: verdict.limit.players })}{" "}
              {refusalText(verdict.limit.error, game.name)}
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
