import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { t } from "../../base/messages";
import { Switch } from "../../kit/ui/Switch";
import "./row.css";

interface Props {
  /** The message that names it. Its `.help` explains it. */
  id: string;
  children: ComponentChildren;
}

/** Something to set: its name and a plain explanation, beside its controls. */
export function Row({ id, children }: Props) {
  const name = useId();
  const help = useId();
  return (
    <fieldset class="row" aria-labelledby={name} aria-describedby={help}>
      <div>
        <h2 id={name}>{t(id)}</h2>
        <p id={help} class="aside">
          {t(`${id}.help`)}
        </p>
      </div>
      {children}
    </fieldset>
  );
}

/** The switch in such a row. */
export function RowSwitch({
  id,
  on,
  onChange,
}: {
  id: string;
  on: boolean;
  onChange(on: boolean): void;
}) {
  return (
    <Switch on={on} onChange={onChange}>
      <span class="unseen">{t(id)}</span>
    </Switch>
  );
}
