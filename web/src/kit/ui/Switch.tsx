import type { ComponentChildren } from "preact";
import { Icon } from "../art/Icon";
import "./switch.css";

interface Props {
  on: boolean;
  onChange: (on: boolean) => void;
  /** The label, which may hold a picture. */
  children: ComponentChildren;
}

/** On or off, told by the knob's place and its tick as well as by colour. */
export function Switch({ on, onChange, children }: Props) {
  return (
    <button
      type="button"
      role="switch"
      class="switch"
      aria-checked={on}
      onClick={() => onChange(!on)}
    >
      {children}
      <span class="switch-track">
        <span class="switch-knob">{on && <Icon name="tick" />}</span>
      </span>
    </button>
  );
}
