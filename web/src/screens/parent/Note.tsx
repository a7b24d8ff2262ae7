import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../../kit/art/Icon";

/** Something that a parent should know, though nothing has gone wrong. */
export function Note({
  icon = "info",
  children,
}: {
  icon?: IconName;
  children: ComponentChildren;
}) {
  return (
    <p class="problem warning">
      <Icon name={icon} />
      <span>{children}</span>
    </p>
  );
}
