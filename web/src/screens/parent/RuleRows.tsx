/** The form of house rules: a field for each kind of rule. */

import { useState } from "preact/hooks";
import { t } from "../../base/messages";
import { isTexts } from "../../base/storage";
import type { GameEntry, Shapes } from "../../client/api";
import { ApiError } from "../../client/errors";
import { useLoaded } from "../../client/lazy";
import type { Cover, RuleEditor, Rules } from "../../kit/game";
import { Button } from "../../kit/ui/Button";
import { Choices } from "../../kit/ui/Choices";
import { Row, RowSwitch } from "./Row";

/** A field's text. What was typed is kept while it reads as the value, so "0." is not cut to "0". */
function useTyping<T>(value: T, write: (value: T) => string, read: (text: string) => T) {
  const [typed, setTyped] = useState<string>();
  const current = typed !== undefined && write(read(typed)) === write(value);
  return [current ? typed : write(value), setTyped] as const;
}

interface NumberFieldProps {
  label: string;
  /** What stands under the field, if not its range. */
  aside?: string;
  rule: Shapes["RuleEntry"];
  value: unknown;
  invalid: boolean;
  onChange(value: unknown): void;
}

/** Anything but a number stays text, for the table to refuse. A decimal comma is accepted. */
function readNumber(text: string, whole: boolean): unknown {
  const plain = text.trim().replace(",", ".");
  return (whole ? /^\d{1,15}$/ : /^(\d{1,15}\.?\d*|\.\d+)$/).test(plain) ? Number(plain) : text;
}

function NumberField({ label, aside, rule, value, invalid, onChange }: NumberFieldProps) {
  const whole = rule.kind !== "number";
  const [low, high] = [rule.low ?? 0, rule.high ?? 0];
  const read = (text: string) => readNumber(text, whole);
  const [text, setText] = useTyping(value, String, read);
  // The step follows the size of the lowest value: it is 0.005 for a range that starts at 0.03.
  const step = whole ? 1 : 10 ** Math.floor(Math.log10(low || 1)) / 2;
  const nudge = (by: number) => {
    const next = typeof value === "number" ? Number((value + by).toPrecision(12)) : low;
    onChange(Math.min(high, Math.max(low, next)));
  };
  return (
    <div class="stepper" data-repeats>
      <Button icon="minus" label={t("parent-less")} onClick={() => nudge(-step)} />
      <input
        class="field"
        inputMode={whole ? "numeric" : "decimal"}
        aria-label={label}
        aria-invalid={invalid}
        value={text}
        onInput={({ currentTarget: field }) => {
          setText(field.value);
          onChange(read(field.value));
        }}
      />
      <Button icon="plus" label={t("parent-more")} onClick={() => nudge(step)} />
      <span class="aside">{aside ?? t("parent-range", { low, high })}</span>
    </div>
  );
}

/** A count for each seat. Zeros at the end are left out, as the classic rules leave them all out. */
function CountsField({
  label,
  value,
  seats,
  onChange,
  ...rest
}: NumberFieldProps & { seats: number }) {
  const listed: unknown[] = Array.isArray(value) ? value : [];
  const counts = Array.from({ length: seats }, (_, seat) => listed[seat] ?? 0);
  function change(seat: number, count: unknown) {
    const changed = counts.map((other, index) => (index === seat ? count : other));
    while (changed.at(-1) === 0) changed.pop();
    onChange(changed);
  }
  return (
    <div class="counts">
      {counts.map((count, seat) => {
        const player = t("parent-player", { number: seat + 1 });
        return (
          <NumberField
            key={seat}
            {...rest}
            label={`${label}: ${player}`}
            aside={player}
            value={count}
            onChange={(changed) => change(seat, changed)}
          />
        );
      })}
    </div>
  );
}

interface RuleFieldProps {
  /** The rule's message. */
  id: string;
  rule: Shapes["RuleEntry"];
  value: unknown;
  invalid: boolean;
  /** The most seats that a game can have. */
  seats: number;
  Editor: RuleEditor | undefined;
  onChange(value: unknown): void;
}

const readLines = (text: string) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

function ListField({ id, rule, value, invalid, Editor, onChange }: RuleFieldProps) {
  const list = isTexts(value) ? value : [];
  const [text, setText] = useTyping(list, (lines) => lines.join("\n"), readLines);
  if (Editor) {
    return (
      <div class="row-wide">
        <Editor rule={rule} value={list} onChange={onChange} />
      </div>
    );
  }
  return (
    <textarea
      class="field"
      rows={Math.min(12, list.length + 1)}
      wrap="off"
      spellcheck={false}
      autocapitalize="none"
      aria-label={t("parent-one-a-line", { rule: t(id) })}
      aria-invalid={invalid}
      value={text}
      onInput={({ currentTarget: field }) => {
        setText(field.value);
        onChange(readLines(field.value));
      }}
    />
  );
}

/** The control for one house rule, by its kind. */
function RuleField(props: RuleFieldProps) {
  const { id, rule, value, onChange } = props;
  switch (rule.kind) {
    case "switch":
      return <RowSwitch id={id} on={value === true} onChange={onChange} />;
    case "choice": {
      const choices = rule.choices.map((word) => ({
        value: word,
        label: t(`${id}.${word}`),
        spoken: "",
      }));
      return <Choices label={t(id)} choices={choices} chosen={String(value)} onChoose={onChange} />;
    }
    case "list":
      return <ListField {...props} />;
    case "counts":
      return <CountsField {...props} label={t(id)} />;
    case "count":
    case "number":
      return <NumberField {...props} label={t(id)} />;
  }
}

interface RuleRowsProps {
  game: GameEntry;
  rules: Rules;
}

/** The rule that a refusal is about. */
export function blamedRule(game: GameEntry, error: unknown) {
  return game.rules.find(({ key }) => error instanceof ApiError && key === error.details.key);
}

interface RowsProps extends RuleRowsProps {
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
  // Help belongs to a child. A count for each seat is shown only if a file or a link has brought it.
  const isShown = ({ key }: { key: string }) => key !== game.help_rule || String(rules[key]) !== "";
  return (
    <>
      {game.rules.filter(isShown).map((rule) => (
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
