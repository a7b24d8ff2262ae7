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
import { ErrorMessage } from "../../kit/ui/ErrorMessage";
import { Confirm, type Question } from "../../parts/Confirm";
import { fileRefusalText, refusalText } from "../../parts/refusals";
import { Share } from "../../parts/Share";
import { saveFile } from "../../parts/saveFile";
import { chooseWay, queryFor, ruleSetOf, rulesOnOffer, wayName } from "../../parts/ways";
import * as draft from "./draft";
import { OpenFile } from "./files";
import { Note, Row } from "./Row";
import { blamedRule, RuleRows } from "./RuleRows";

const TYPING_PAUSE_MS = 250;
/** The room that a name has on set-up's tile. */
const LONGEST_NAME = 36;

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
  name?: string;
  rules: Rules;
  onClose(): void;
}

/** A link that opens set-up with these rules, as a QR code for a whole class to scan. */
function ShareRules({ game, name, rules, onClose }: ShareRulesProps) {
  const named = name ? `name=${encodeURIComponent(name)}&` : "";
  const hash = `${href("setup", game.name)}?${named}${queryFor(game, rules)}`;
  return (
    <Dialog title={t("parent-share-rules")} onClose={onClose} class="share-rules">
      <Share id="parent-rules-link" hash={hash}>
        {() => t("parent-share-help")}
      </Share>
    </Dialog>
  );
}

interface HouseRulesProps {
  cover: Cover;
  game: GameEntry;
  catalogue: Catalogue;
}

/** Every house rule of a game. The table judges them as they change; the page knows none. */
export function HouseRules({ cover, game, catalogue }: HouseRulesProps) {
  const { way, name, rules } = draft.shownRules(game);
  const set = ruleSetOf(game, way ?? "");
  const verdict = useVerdict(game.name, rules, catalogue);
  const { attempt, errorMessage, clearErrorMessage } = useAttempt();
  const [failure, setFailure] = useState<unknown>();
  const [question, ask] = useState<Question>();
  const [shared, share] = useState<Rules>();
  const refusal = verdict.error ?? failure;
  const ownName = set || !way ? name : undefined;

  function edit(changes: Rules, newName?: string) {
    clearErrorMessage();
    setFailure(undefined);
    draft.editShown(game, changes, newName).catch((error) => {
      // The verdict names a refused rule, once the typing has paused.
      if (!hasCode(error, "unreadable") || !blamedRule(game, error)) setFailure(error);
    });
  }

  /** Leave the rules that are shown. Only changes that the table has refused could be lost. */
  function leave(onYes: () => unknown) {
    clearErrorMessage();
    setFailure(undefined);
    const isLost = verdict.error !== undefined && draft.hasUnsavedChanges(game);
    if (isLost) ask({ id: "parent-discard-sure", icon: "bin", onYes });
    else return onYes();
  }

  const withRules = (work: () => Promise<unknown>) => () =>
    attempt(work, (error) => ruleRefusalText(game, error));
  const checked = () => checkRules({ game: game.name, rules, name: ownName || undefined });
  const save = withRules(async () =>
    saveFile(`splashbox-${game.name}.toml`, (await checked()).file),
  );
  const play = withRules(async () => {
    chooseWay(game, way && !draft.hasUnsavedChanges(game) ? way : await draft.editShown(game, {}));
    go("setup", game.name);
  });

  async function openFile(file: File) {
    const read = await checkRulesFile(file, game.name);
    const called = read.name || file.name.replace(/\.\w+$/, "").slice(0, LONGEST_NAME);
    await leave(() => draft.addRuleSet(game, called, read.rules));
  }

  return (
    <>
      <div class="buttons">
        <Button
          icon="qr"
          label={t("parent-share-rules")}
          captioned
          onClick={withRules(async () => share((await checked()).rules))}
        />
        <OpenFile
          label={t("parent-open-rules")}
          onOpen={(file) =>
            attempt(
              () => openFile(file),
              (error) => fileRefusalText(file, error, game.name),
            )
          }
        />
        <Button icon="download" label={t("parent-save-rules")} captioned onClick={save} />
      </div>
      <Row id="parent-rule-set">
        <select
          class="field"
          aria-label={t("parent-rule-set")}
          value={way ?? ""}
          onChange={({ currentTarget: { value } }) => leave(() => draft.showWay(game, value))}
        >
          {!way && <option value="">{t("parent-changed")}</option>}
          {Object.keys(rulesOnOffer(game)).map((each) => (
            <option key={each} value={each}>
              {wayName(game, each)}
            </option>
          ))}
        </select>
      </Row>
      {set && (
        <Row id="parent-rules-name">
          <input
            key={set.id}
            class="field"
            dir="auto"
            autocomplete="off"
            spellcheck={false}
            aria-label={t("parent-rules-name")}
            maxLength={LONGEST_NAME}
            defaultValue={name}
            onInput={({ currentTarget }) => edit({}, currentTarget.value.trim())}
          />
          <Button
            icon="copy"
            label={t("parent-copy-rules")}
            onClick={withRules(() => draft.addRuleSet(game, name, rules))}
          />
          <Button
            icon="bin"
            tone="coral"
            label={t("parent-remove-rules")}
            onClick={() =>
              ask({
                id: "parent-remove-rules-sure",
                icon: "bin",
                onYes: () => draft.removeRuleSet(game, set.id),
              })
            }
          />
        </Row>
      )}
      <RuleRows
        cover={cover}
        game={game}
        rules={rules}
        seats={catalogue.most_players}
        error={verdict.error}
        onChange={edit}
      />
      <footer>
        <ErrorMessage>
          {errorMessage || (refusal !== undefined && ruleRefusalText(game, refusal))}
        </ErrorMessage>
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
        <Button icon="play" tone="meadow" label={t("parent-use-rules")} captioned onClick={play} />
      </footer>
      {question && <Confirm {...question} onClose={() => ask(undefined)} />}
      {shared && (
        <ShareRules game={game} name={ownName} rules={shared} onClose={() => share(undefined)} />
      )}
    </>
  );
}
