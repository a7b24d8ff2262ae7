import { useEffect, useRef } from "preact/hooks";
import { t } from "../../base/messages";
import { Button } from "./Button";
import "./keypad.css";

interface Props {
  label: string;
  digits: string;
  length: number;
  onChange(digits: string): void;
}

/** A number of a known length, tapped on big keys or typed. */
export function Keypad({ label, digits, length, onChange }: Props) {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus({ preventScroll: true }), []);
  const enter = (text: string) => onChange(text.replace(/\D/g, "").slice(0, length));
  return (
    <div class="keypad paper" data-repeats>
      <input
        class="field"
        aria-label={label}
        inputMode="none"
        autocomplete="off"
        ref={field}
        placeholder={"•".repeat(length)}
        value={digits}
        onInput={({ currentTarget }) => {
          const typed = currentTarget.value;
          currentTarget.value = digits; // So that a typed letter does not stay visible.
          enter(typed);
        }}
      />
      {[..."1234567890"].map((digit) => (
        <Button key={digit} label={digit} captioned onClick={() => enter(digits + digit)} />
      ))}
      <Button
        icon="erase"
        label={t("ui-erase")}
        tone="coral"
        onClick={() => enter(digits.slice(0, -1))}
      />
    </div>
  );
}
