import { Icon } from "../art/Icon";
import "./pointer.css";

/** A number is in CSS pixels, and a string is any CSS length, such as "40%". */
type Length = number | string;

interface Props {
  x?: Length;
  y?: Length;
  /** Whether it shows a long press instead of taps. */
  holds?: boolean;
}

const css = (length: Length) => (typeof length === "number" ? `${length}px` : length);

/**
 * The hand that shows where to tap next. It points at the middle of the nearest positioned element
 * around it, or at `x` and `y` within that. There should be at most one on the screen.
 */
export function Pointer({ x = "50%", y = "50%", holds = false }: Props) {
  return (
    <span
      class="pointer"
      data-pointer
      data-holds={holds}
      style={{ left: css(x), top: css(y) }}
      aria-hidden="true"
    >
      <Icon name="point" />
    </span>
  );
}
