import { useEffect } from "preact/hooks";
import { t } from "../../base/messages";
import { Face } from "../../kit/art/Avatar";
import { Icon } from "../../kit/art/Icon";
import { inked } from "../../kit/art/paints";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { say } from "../../kit/voice/speech";
import type { Loading } from "./protocol";
import "./waiting.css";

/** How far the boat sails, in the picture's units. */
const CROSSING = 196;

/** A penguin sails to an island, and is as far across as the loading has come. */
export function WaitingPicture({ share, stuck, onHome }: Loading & { onHome(): void }) {
  const title = t(stuck ? "device-stuck" : "device-waiting");
  useEffect(() => void say(title), [title]);
  return (
    <Dialog title={title} class="waiting">
      <div role="progressbar" aria-label={title} aria-valuenow={Math.round(100 * share)}>
        <svg viewBox="0 0 360 140" aria-hidden="true">
          <g {...inked(3)}>
            <path d="M274 116q10-40 44-40t40 40z" fill="var(--meadow)" />
            <Icon name={stuck ? "offline" : "dice"} x={292} y={30} size={52} />
            <g class="waiting-boat" style={{ transform: `translateX(${CROSSING * share}px)` }}>
              <path d="M62 92V22l28 56H62" fill="var(--sun)" />
              <Face picture="penguin" x={8} y={46} size={52} />
              <path d="M4 90h86l-14 28H18z" fill="var(--coral)" />
            </g>
            <path d={`M-4 112${"q13-9 26 0t26 0".repeat(8)}V150H-4z`} fill="var(--sea)" />
          </g>
        </svg>
      </div>
      {stuck && <p>{t("device-stuck-help")}</p>}
      <div class="buttons">
        <Button icon="home" label={t("ui-home")} captioned onClick={onHome} />
        {stuck && (
          <Button
            icon="again"
            label={t("trouble-retry")}
            captioned
            tone="sun"
            onClick={() => location.reload()}
          />
        )}
      </div>
    </Dialog>
  );
}
