import { useRef } from "preact/hooks";
import { t } from "../base/messages";
import { forgetTypedName } from "../kit/art/looks";

interface Props {
  /** The name at first. What is typed then stays as it is typed. */
  name: string;
  longest: number;
  onChange(name: string): void;
  onEnter?(): void;
}

/** A player's name, which may stay empty. */
export function NameField({ name, longest, onChange, onEnter }: Props) {
  const latest = useRef(name);
  function change(typed: string) {
    if (typed === latest.current) return;
    forgetTypedName(latest.current);
    latest.current = typed;
    onChange(typed);
  }
  return (
    <input
      class="field"
      dir="auto"
      aria-label={t("setup-name")}
      placeholder={t("setup-name")}
      autocomplete="off"
      spellcheck={false}
      enterkeyhint="done"
      maxLength={longest}
      defaultValue={name}
      onInput={(event) => change(event.currentTarget.value.trim())}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || event.isComposing) return;
        event.preventDefault(); // Or the same key would press whatever gets the focus next.
        onEnter?.();
      }}
    />
  );
}
