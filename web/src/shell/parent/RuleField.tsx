import { useState } from "preact/hooks";
import type { Shapes } from "../api";
import type { RuleEditor } from "../game";
import { t } from "../languages/messages";
import { isTexts } from "../setup/plan";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { RowSwitch } from "./Row";

interface Props {
  /** The rule's message. */
  id: string;
  rule: Shapes["RuleEntry"];
  value: unknown;
  invalid: boolean;
  Editor: RuleEditor | undefined;
  onChange(value: unknown): void;
}

/** A text as it is being typed, for as long as it still means the value: "0." must stay "0.". */
function useTyping<T>(value: T, write: (value: T) => string, read: (text: string) => T) {
  const [typed, setTyped] = useState<string>();
  const current = typed !== undefined && write(read(typed)) === write(value);
  return [current ? typed : write(value), setTyped] as const;
}

/** What is no number stays text, for the server to refuse. A decimal comma is welcome. */
function readNumber(text: string, whole: boolean): unknown {
  const plain = text.trim().replace(",", ".");
  return (whole ? /^\d{1,15}$/ : /^(\d{1,15}\.?\d*|\.\d+)$/).test(plain) ? Number(plain) : text;
}

function NumberField({ id, rule, value, invalid, onChange }: Props) {
  const whole = rule.kind === "count";
  const [low, high] = [rule.low ?? 0, rule.high ?? 0];
  const read = (text: string) => readNumber(text, whole);
  const [text, setText] = useTyping(value, String, read);
  // Half of the range's first digit: 0.005 where it starts at 0.03.
  const step = whole ? 1 : 10 ** Math.floor(Math.log10(low || 1)) / 2;
  const nudge = (by: number) => {
    const next = typeof value === "number" ? Number((value + by).toPrecision(12)) : low;
    onChange(Math.min(high, Math.max(low, next)));
  };
  return (
    <div class="stepper">
      <Button icon="minus" label={t("parent-less")} onClick={() => nudge(-step)} />
      <input
        class="field"
        inputMode={whole ? "numeric" : "decimal"}
        aria-label={t(id)}
        aria-invalid={invalid}
        value={text}
        onInput={({ currentTarget: field }) => {
          setText(field.value);
          onChange(read(field.value));
        }}
      />
      <Button icon="plus" label={t("parent-more")} onClick={() => nudge(step)} />
      <span class="aside">{t("parent-range", { low, high })}</span>
    </div>
  );
}

const readLines = (text: string) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

function ListField({ id, value, invalid, Editor, onChange }: Props) {
  const list = isTexts(value) ? value : [];
  const [text, setText] = useTyping(list, (lines) => lines.join("\n"), readLines);
  if (Editor) {
    return (
      <div class="row-wide">
        <Editor value={list} onChange={onChange} />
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
export function RuleField(props: Props) {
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
    default:
      return <NumberField {...props} />;
  }
}
