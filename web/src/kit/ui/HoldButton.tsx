import { useEffect, useRef, useState } from "preact/hooks";
import { Icon, type IconName } from "../art/Icon";
import { HOLD_MS, useHold } from "../hands/hands";
import "./button.css";

/** A button that fills up while it is held, and acts when it is full. A tap does nothing. */
export function HoldButton(props: { icon: IconName; label: string; onHeld(): void }) {
  const button = useRef<HTMLButtonElement>(null);
  const [held, setHeld] = useState(false);
  const latest = useRef(props);
  useEffect(() => {
    latest.current = props;
  });
  const letGo = () => setHeld(false);
  const keys = useHold(button, { onPress: () => setHeld(true), onRelease: letGo, onCancel: letGo });
  useEffect(() => {
    const timer = held ? setTimeout(() => latest.current.onHeld(), HOLD_MS) : undefined;
    return () => clearTimeout(timer);
  }, [held]);
  return (
    <button
      ref={button}
      type="button"
      class="button button-captioned button-hold"
      style={{ "--hold": `${HOLD_MS}ms` }}
      data-held={held}
      data-scan="off"
      onClick={props.onHeld}
      {...keys}
    >
      <Icon name={props.icon} />
      <span>{props.label}</span>
    </button>
  );
}
