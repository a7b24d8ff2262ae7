import { t } from "../../base/messages";
import type { Shapes } from "../../client/api";
import { Button } from "../../kit/ui/Button";
import { useTyping } from "./typing";

interface Props {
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

export function NumberField({ label, aside, rule, value, invalid, onChange }: Props) {
  const whole = rule.kind !== "number";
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
export function CountsField({ label, value, seats, onChange, ...rest }: Props & { seats: number }) {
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
