import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { Icon, type IconName } from "../art/Icon";
import "../hands/hands";
import "./button.css";

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "icon"> {
  /** What the button does. Screen readers always get it; eyes get it if `captioned`. */
  label: string;
  icon?: IconName;
  /** A picture of one's own, in place of an icon. */
  children?: ComponentChildren;
  captioned?: boolean;
  tone?: "paper" | "sun" | "meadow" | "coral" | "ice";
  big?: boolean;
  class?: string;
}

/** A chunky picture button that presses down: round, or a lozenge when it has a caption. */
export function Button({ label, icon, children, captioned, tone, big, ...rest }: Props) {
  const classes = ["button", tone && `button-${tone}`, captioned && "button-captioned"];
  return (
    <button
      type="button"
      {...(captioned ? {} : { "aria-label": label, title: label })}
      {...rest}
      class={[...classes, big && "button-big", rest.class].filter(Boolean).join(" ")}
    >
      {icon && <Icon name={icon} />}
      {children}
      {captioned && <span>{label}</span>}
    </button>
  );
}
