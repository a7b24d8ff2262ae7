/** A player's help in pictures, such as fish in the tub. */

import type { ComponentType } from "preact";
import { t } from "../base/messages";
import "./help.css";

/** Up to this many units of help are drawn one by one. More get a numeral. */
const MOST_DRAWN = 3;

interface Props {
  /** A picture of one unit. */
  Unit: ComponentType;
  count: number;
}

export function HelpCount({ Unit, count }: Props) {
  return (
    <span class="help-count" role="img" aria-label={t("setup-help-count", { count })}>
      {Array.from({ length: count > MOST_DRAWN ? 1 : count }, (_, index) => (
        <Unit key={index} />
      ))}
      {count > MOST_DRAWN && <b>{count}</b>}
    </span>
  );
}
