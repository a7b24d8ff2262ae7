/** For screen readers: an unseen button on each open field, or animal to lift, which aims at it. */

import { t } from "../../../kit";
import type { View } from "../scene/snapshot";
import { aimText } from "../words/places";
import { type Aim, choicesOf } from "./aim";
import { pixelOfAim, pixelOnDisc } from "./taps";

export function Choices({ view, onChoose }: { view: View; onChoose(aim: Aim): void }) {
  const { position } = view;
  return (
    <fieldset class="pond-choices" aria-label={t("pond-disc")}>
      {choicesOf(position).map((aim, index) => {
        const name = aim.piece?.name ?? `field-${position.fields[index]}`;
        const [x, y] = aim.point ? pixelOnDisc(view, aim.point) : pixelOfAim(view, aim);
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
