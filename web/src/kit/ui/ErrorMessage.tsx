import type { ComponentChildren } from "preact";
import { Icon } from "../art/Icon";
import "./page.css";

/** What went wrong, if anything did. Screen readers are told at once. */
export function Problem({ children }: { children: ComponentChildren }) {
  if (!children) return null;
  return (
    <div class="problem" role="alert">
      <Icon name="warning" />
      <div>{children}</div>
    </div>
  );
}
