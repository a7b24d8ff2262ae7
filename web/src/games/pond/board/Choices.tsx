/** For screen readers: an unseen button on each open field, or animal to lift, which aims at it. */

import { t } from "../../../kit";
import { choicesOf } from "../input/aim";
import { pixelOfAim, type Targets } from "../input/taps";
import { pixelOnDisc } from "../scene/snapshot";
import type { Aim } from "../types";
import { aimText } from "../words/descriptions";

export function Choices({ targets, onChoose }: { targets: Targets; onChoose(aim: Aim): void }) {
  const { position } = targets;
  return (
    <fieldset class="pond-choices" aria-label={t("pond-disc")}>
      {choicesOf(position).map((aim) => {
        const name = aim.piece ? aim.piece.name : `field-${aim.field}`;
        const [x, y] = aim.point ? pixelOnDisc(targets, aim.point) : pixelOfAim(targets, aim);
        return (
          <button
            key={name}
            type="button"
            class="pond-choice"
            tabIndex={-1}
            data-choice={name}
            style={{ left: `${x}px`, top: `${y}px` }}
            aria-label={t("pond-choose", { move: aimText(position, aim) })}
            onClick={() => onChoose(aim)}
          />
        );
      })}
    </fieldset>
  );
}
