import { t } from "../../base/messages";
import { isTexts } from "../../base/storage";
import type { Shapes } from "../../client/api";
import type { RuleEditor } from "../../kit/game";
import { Choices } from "../../kit/ui/Choices";
import { CountsField, NumberField } from "./NumberField";
import { RowSwitch } from "./Row";
import { useTyping } from "./typing";

interface Props {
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
    case "counts":
      return <CountsField {...props} label={t(id)} />;
    case "count":
    case "number":
      return <NumberField {...props} label={t(id)} />;
  }
}
