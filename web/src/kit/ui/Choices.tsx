import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "../art/Icon";
import { say } from "../voice/speech";
import "./button.css";
import "./choices.css";

interface Choice<Value> {
  value: Value;
  label: string;
  picture?: ComponentChildren;
  /** What is said at a tap, if not the label. */
  spoken?: string;
  lang?: string;
}

interface Props<Value> {
  label: string;
  choices: readonly Choice<Value>[];
  chosen: Value;
  onChoose(value: Value): void;
  /** Whether the pictures speak for themselves, so that only screen readers get the labels. */
  wordless?: boolean;
  class?: string;
}

/** One of several pictures. They are radio buttons, so the arrow keys work. */
export function Choices<Value extends string>(props: Props<Value>) {
  const group = useId();
  return (
    <div role="radiogroup" aria-label={props.label} class={`choices ${props.class ?? ""}`}>
      {props.choices.map(({ value, label, picture, spoken, lang }) => (
        <label key={value} class="choice" lang={lang}>
          <input
            type="radio"
            name={group}
            value={value}
            checked={value === props.chosen}
            onChange={() => props.onChoose(value)}
            onClick={() => say(spoken ?? label)}
          />
          <span class="pressable">
            {picture && <span class="choice-picture">{picture}</span>}
            <span class={props.wordless ? "unseen" : "choice-label"}>{label}</span>
            {value === props.chosen && (
              <span class="badge">
                <Icon name="tick" />
              </span>
            )}
          </span>
        </label>
      ))}
    </div>
  );
}
