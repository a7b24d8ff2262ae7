/** What the parent's pages are built from. */

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { t } from "../../base/messages";
import { Icon, type IconName } from "../../kit/art/Icon";
import { Switch } from "../../kit/ui/Switch";
import "./row.css";

interface RowProps {
  /** The message that names it. Its `.help` explains it. */
  id: string;
  children: ComponentChildren;
}

/** Something to set: its name and a plain explanation, beside its controls. */
export function Row({ id, children }: RowProps) {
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

/** Something that a parent should know, though nothing has gone wrong. */
export function Note({
  icon = "info",
  children,
}: {
  icon?: IconName;
  children: ComponentChildren;
}) {
  return (
    <p class="alert warning">
      <Icon name={icon} />
      <span>{children}</span>
    </p>
  );
}
