import type { ComponentChildren } from "preact";
import { Icon } from "../art/Icon";
import "./page.css";

/** What went wrong, if anything did. Screen readers are told at once. */
export function ErrorMessage({ children }: { children: ComponentChildren }) {
  if (!children) return null;
  return (
    <div class="alert" role="alert">
      <Icon name="warning" />
      <div>{children}</div>
    </div>
  );
}
